<!-- A portrait's brass frame: round for a person, square for a computer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { square = false, children }: { square?: boolean; children: Snippet } = $props();
</script>

<span class={['frame', { square }]}><span class="glass">{@render children()}</span></span>

<style>
  span {
    display: block;
    aspect-ratio: 1;
    border-radius: 50%;
  }
  .frame {
    position: relative;
    width: 100%;
    background: var(--medallion);
    box-shadow:
      0 0 0 1px var(--walnut-dark),
      0 3px 8px var(--shade-65);
  }
  .glass {
    position: absolute;
    inset: 6%;
    padding: 4% 0 0;
    overflow: hidden;
    background: var(--glass-person);
    box-shadow: inset 0 0 0 1px var(--shade-40);
  }
  .square,
  .square .glass {
    border-radius: 26%;
  }
  .square .glass {
    background: var(--glass-computer);
  }
</style>
