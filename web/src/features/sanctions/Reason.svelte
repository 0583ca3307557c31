<script lang="ts">
  import { sanctions as t } from '../../i18n/texts';
  import { reasonText } from './reasons';

  const { reason }: { reason: string | null } = $props();
</script>

{#if reason}<span>{t.reason} <b><bdi>{reasonText(reason)}</bdi></b></span>{/if}

<style>
  span {
    display: block;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
