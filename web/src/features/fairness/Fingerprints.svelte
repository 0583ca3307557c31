<script lang="ts">
  const { lines }: { lines: [label: string, value: string | null][] } = $props();
</script>

<dl>
  {#each lines as [label, value] (label)}
    <dt>{label}</dt>
    <dd>{value}</dd>
  {/each}
</dl>

<style>
  dl {
    margin: 0;
    font-size: 0.85rem;
  }
  dt {
    color: var(--brass-light);
    font-weight: 700;
  }
  dd {
    margin: 0 0 0.4rem;
    color: var(--text-soft);
    font:
      0.75rem/1.4 ui-monospace,
      monospace;
    word-break: break-all;
    user-select: all;
  }
</style>
