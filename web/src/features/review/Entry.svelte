<!-- A ruled line of a narrow score sheet. Its figure moves under words that leave it no room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { figure, children }: { figure: string | number; children: Snippet } = $props();
</script>

<li>
  <span>{@render children()}</span>
  <b>{figure}</b>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.4em;
    padding-block: 0.25em;
    border-top: 1px solid var(--ink-line);
    line-height: 1.2;
  }
  span {
    flex: 1 1 var(--words-basis, 0%);
    min-width: 0;
  }
  b {
    margin-left: auto;
    font: 700 var(--figure-size, 1.2em) / 1.1 var(--font-display);
  }
</style>
