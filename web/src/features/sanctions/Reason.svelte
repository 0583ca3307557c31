<script lang="ts">
  import { reasonText } from './reasons';
  import { t } from './texts';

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
