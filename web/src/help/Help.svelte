<script lang="ts">
  const { onlearn }: { onlearn?: () => void } = $props();
</script>

{#if onlearn}<button onclick={onlearn}>Pişti</button>{/if}
