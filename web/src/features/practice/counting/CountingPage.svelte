<script lang="ts">
  import { counting as t } from '../../../i18n/texts';
  import { preloadDeck } from '../../../ui/cards/deck.svelte';
  import Felt from '../../../ui/figures/Felt.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import AdviceLink from '../../help/AdviceLink.svelte';
  import Asking from './Asking.svelte';
  import Between from './Between.svelte';
  import Dealing from './Dealing.svelte';
  import { Drill, STOPS } from './drill.svelte';

  const drill = new Drill();
  const running = $derived(drill.phase === 'dealing' || drill.phase === 'asking');
  let table: HTMLElement;

  void preloadDeck();

  $effect(() => {
    if (running) table.scrollIntoView({ block: 'nearest' });
  });
</script>

<header>
  <h1>{t.title}</h1>
  <dl>
    {#each ['score', 'speed', 'best'] as const as figure (figure)}
      <div class="plate" data-figure={figure}>
        <dt>{t.figures[figure]}</dt>
        <dd>{figure === 'speed' && drill.byHand ? '–' : drill[figure]}</dd>
      </div>
    {/each}
  </dl>
</header>
<div class="table" bind:this={table}>
  <Felt radius="var(--corner, 14cqmin)" rim="clamp(9px, 3cqmin, 22px)" />
  <div class="things">
    {#if drill.phase === 'dealing'}
      <Dealing {drill} />
    {:else if drill.phase === 'asking' && drill.question}
      <Asking {drill} question={drill.question} />
    {:else}
      <Between {drill} bind:byHand={drill.byHand} />
    {/if}
  </div>
  {#if running}
    <div
      class="marks plate"
      role="img"
      aria-label={t.marks({ right: drill.marks.filter(Boolean).length, asked: drill.marks.length })}
    >
      {#each STOPS.keys() as index (index)}
        {const mark = $derived(drill.marks.at(index))}
        <i data-right={mark}>
          {#if mark !== undefined}<Icon name={mark ? 'check' : 'close'} />{/if}
        </i>
      {/each}
    </div>
  {/if}
</div>
<footer class={{ running }}><AdviceLink habit="play_seen_ranks" /></footer>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 0.3rem 1rem;
    margin-bottom: 0.9rem;
  }
  h1 {
    font-size: var(--font-size-150);
  }
  dl,
  dl div {
    display: flex;
    align-items: baseline;
    gap: 0.35rem;
    margin: 0;
  }
  dl div {
    padding: 0.1rem 0.5rem;
    font-size: var(--font-size-75);
    font-weight: 700;
  }
  dd {
    color: var(--brass-light);
    font: 700 var(--font-size-110) var(--font-display);
  }
  .table {
    position: relative;
    display: grid;
    justify-items: center;
    max-width: 46rem;
    height: clamp(20.5rem, 100dvh - 18rem, 32rem);
    margin: auto;
    container-type: size;
    scroll-margin: 0.8rem;
  }
  .things {
    position: absolute;
    inset: 7cqmin 6cqmin 5cqmin;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    text-align: center;
  }
  .marks {
    position: absolute;
    top: -0.4rem;
    display: flex;
    gap: 0.3rem;
    padding: 0.25rem 0.4rem;
  }
  i {
    display: grid;
    place-items: center;
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px var(--brass);
    color: var(--ink);
    font-size: var(--font-size-70);
  }
  [data-right='true'] {
    background: var(--text-good);
  }
  [data-right='false'] {
    background: var(--text-bad);
  }
  footer {
    margin: 0.6rem 0 -0.5rem;
    text-align: center;
  }
  .running {
    visibility: hidden;
  }
  /* The felt grows with what lies on it. */
  @media (--cramped) {
    dl {
      flex-wrap: wrap;
      justify-content: center;
    }
    h1 {
      text-align: center;
    }
    .table {
      --corner: 1.2rem;
      grid-template-columns: minmax(0, 1fr);
      height: auto;
      container-type: inline-size;
    }
    .things {
      position: relative;
      inset: 0;
      gap: 0.7rem;
      width: 100%;
      min-height: 16rem;
      padding: 1.6rem 0.7rem 1.1rem;
    }
    .marks {
      gap: 0.2rem;
    }
  }
</style>
