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
    background: conic-gradient(from 30deg, #fbe6a6, #a9772a, #f1cf7c, #8a5d1a, #e9c16a, #fbe6a6);
    box-shadow:
      0 0 0 1px #2a1505,
      0 3px 8px rgb(0 0 0 / 0.6);
  }
  .glass {
    position: absolute;
    inset: 6%;
    padding: 4% 0 0;
    overflow: hidden;
    background: radial-gradient(circle at 50% 30%, #8fe0d6, #23868c);
    box-shadow: inset 0 0 0 1px #0006;
  }
  .square,
  .square .glass {
    border-radius: 26%;
  }
  .square .glass {
    background: radial-gradient(circle at 50% 30%, #3f6fc9, #142c63);
  }
</style>
