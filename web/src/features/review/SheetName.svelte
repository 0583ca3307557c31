<!-- A side's name on a narrow score sheet. The tag that tells namesakes apart wraps, and so is never cut off. -->
<script lang="ts">
  import Fitted from '../../ui/Fitted.svelte';

  const { name }: { name: string } = $props();
</script>

<Fitted text={name.replaceAll('#', '\u200b#')} />
