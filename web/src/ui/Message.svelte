<!-- A glass of tea and one sentence, in place of something that is not there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TeaGlass from './figures/TeaGlass.svelte';

  const { text, busy = false, children }: { text: string; busy?: boolean; children?: Snippet } = $props();
</script>

<div class={['message', { busy }]}>
  <span><TeaGlass /></span>
  <p role="status">{text}</p>
  {@render children?.()}
</div>

<style>
  .message {
    display: grid;
    grid-column: 1 / -1;
    place-content: center;
    justify-items: center;
    gap: 1rem;
    min-height: 50dvh;
    padding: 1.5rem calc(1.5 * var(--gutter));
    text-align: center;
  }
  .busy {
    animation: fade-in 0.3s 0.3s backwards;
  }
  span {
    width: 4.5rem;
  }
  p {
    max-width: 26rem;
    font: 700 var(--font-size-125) / 1.3 var(--font-display);
  }
  @media (--cramped) {
    .message {
      padding: 0.5rem 0;
    }
    span {
      width: 3rem;
    }
  }
</style>
