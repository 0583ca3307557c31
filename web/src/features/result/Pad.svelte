<!-- The sheet that the count is written on. While lines lie below its edge, an arrow says so and leads there. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { result as t } from '../../i18n/texts';
  import Icon from '../../ui/Icon.svelte';

  const ROUNDING_PX = 4;

  const { children }: { children: Snippet } = $props();

  let paper: HTMLElement;
  let shown = $state(0);
  let written = $state(0);
  let scrolled = $state(0);

  // A line that the paper's edge or the total would cut through stays blank until it is scrolled clear.
  $effect(() => {
    void [shown, written, scrolled];
    const { top, bottom } = paper.getBoundingClientRect();
    const total = paper.querySelector('.final > *')?.getBoundingClientRect();
    const edges = [top, bottom, total?.top ?? top];
    for (const line of paper.querySelectorAll('tr:not(.final), li, p')) {
      const box = line.getBoundingClientRect();
      const cut = edges.some((edge) => box.top + ROUNDING_PX < edge && edge < box.bottom - ROUNDING_PX);
      line.toggleAttribute('data-cut', cut && box.height < shown / 3);
    }
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div
  class="note"
  role="group"
  aria-label={t.count}
  tabindex="0"
  bind:this={paper}
  bind:clientHeight={shown}
  onscroll={({ currentTarget }) => (scrolled = currentTarget.scrollTop)}
>
  <div class="lines" bind:offsetHeight={written}>{@render children()}</div>
</div>
{#if written - shown - scrolled > ROUNDING_PX}
  <div class="edge">
    <button aria-label={t.more} title={t.more} onclick={() => paper.scrollBy({ top: shown / 2 })}>
      <span><Icon name="down" /></span>
    </button>
  </div>
{/if}

<style>
  .note {
    display: grid;
    flex: 1 1 auto;
    grid-template: 1fr / 100%;
    min-height: 0;
    padding: 0;
    overflow: hidden auto;
    background: var(--note);
  }
  .lines {
    display: grid;
    grid-template-columns: 100%;
    padding: 0.3em 0.8em 0;
    container-type: inline-size;
  }
  .lines :global([data-cut]) {
    opacity: 0;
  }
  .edge {
    position: relative;
  }
  button {
    position: absolute;
    bottom: calc(2.3em - 22px);
    left: calc(44% - 22px);
    display: grid;
    place-content: center;
    width: var(--touch-fixed);
    height: var(--touch-fixed);
    border-radius: 50%;
  }
  /* Under the believed cards the lines are too close for it. */
  .note:has(:global(.believed)) + .edge button {
    bottom: calc(1em - 22px);
  }
  /* With many sides, a total stands there. */
  .note:has(:global(.many)) + .edge button {
    bottom: -22px;
    left: 10%;
  }
  span {
    display: grid;
    padding: 0.2rem;
    border-radius: 50%;
    background: var(--cobalt);
    box-shadow: var(--shadow);
    color: var(--ivory);
    font-size: var(--font-size-80);
  }
</style>
