<script lang="ts">
  const { lines }: { lines: [label: string, value: string | null][] } = $props();
</script>

<dl>
  {#each lines as [label, value] (label)}
    <dt>{label}</dt>
    <dd><code>{value}</code></dd>
  {/each}
</dl>

<style>
  dl {
    font-size: var(--font-size-85);
  }
  dt {
    color: var(--brass-light);
    font-weight: 700;
  }
  dd {
    margin: 0 0 0.4rem;
    color: var(--text-soft);
    font: var(--font-size-75) / 1.4 var(--font-code);
    word-break: break-all;
    user-select: all;
  }
  code {
    font: inherit;
  }
</style>
