<script lang="ts">
  import DeadEnd from '../features/frame/DeadEnd.svelte';
  import { shell as t } from '../i18n/texts';
</script>

<DeadEnd text={t.noPage} />
