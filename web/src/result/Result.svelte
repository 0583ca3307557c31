<!-- The end of a deal: the count builds to the winner, or in a match to the score sheet. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { playSound } from '../audio/sounds.svelte';
  import DeckCheck from '../fairness/DeckCheck.svelte';
  import { seenIn } from '../fairness/seen';
  import OpenChair from '../gathering/OpenChair.svelte';
  import type { DealResult, GameView, TableUpdate } from '../protocol';
  import { sidesOf } from '../table/sides';
  import type { Table } from '../table/table.svelte';
  import { announce } from '../ui/announcements.svelte';
  import Icon from '../ui/Icon.svelte';
  import { topLayer } from '../ui/layers.svelte';
  import Actions from './Actions.svelte';
  import Count from './Count.svelte';
  import { t } from './texts';
  import Verdict from './Verdict.svelte';

  const BEAT_MS = 260;
  const BEATS = 7;

  interface Props {
    table: Table;
    update: TableUpdate;
    game: GameView;
    result: DealResult;
    onedit: () => void;
  }

  const { table, update, game, result, onedit }: Props = $props();
  const { table: view } = $derived(update);

  // The sides are those that played the deal, whoever moves or leaves while its result is on show.
  const played = untrack(() => update);
  const sides = $derived(sidesOf(played));
  const over = played.table.phase === 'finished';
  const winner = $derived(sides.find((side) => side.index === game.winner));
  const verdict = $derived.by(() => {
    if (!over) return t.afterDeal(game.deal.number);
    if (!winner) return t.draw;
    if (winner.mine) return t.won;
    return played.you && winner.seats.length > 1 ? t.lost : t.winner(winner.name, winner.seats.length > 1);
  });

  const live = untrack(() => table.motion.live);
  const beat = live && !prefersReducedMotion.current ? BEAT_MS : 0;
  let counted = $state(!beat);
  let section: HTMLElement;

  onMount(() => {
    if (document.activeElement === document.body && topLayer() === 'page') section.focus();
    const timer = setTimeout(() => {
      counted = true;
      announce(`${verdict}. ${sides.map((side) => `${side.name}: ${game.totals[side.index]}`).join(', ')}.`);
      if (live && played.you && winner) playSound(winner.mine ? 'win' : 'loss');
    }, beat * BEATS);
    return () => clearTimeout(timer);
  });
</script>

<div class="over">
  <section
    class="panel result"
    aria-label={t.result}
    tabindex="-1"
    style:--beat="{beat}ms"
    bind:this={section}
  >
    <div class="verdict">
      <Verdict text={counted ? verdict : t.count} cheer={counted && !!winner?.mine} />
    </div>
    <div class="chairs">
      {#each sidesOf(update) as side (side.index)}
        <div
          class={['side', { won: counted && side.index === game.winner }]}
          style:flex-grow={side.seats.length}
        >
          {#each side.seats as seat (seat)}<OpenChair {table} {update} {seat} />{/each}
        </div>
      {/each}
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="note paper" role="group" aria-label={t.count} tabindex="0">
      <Count {game} {result} {sides} target={played.table.options.target} />
    </div>
    <div class="proof">
      <div><DeckCheck deal={game.deal} seen={seenIn(game.deal.id)} /></div>
      <!-- In a tab of its own, so that the player stays present at the table. -->
      <a href="/deal/{game.deal.id}" target={view.phase === 'finished' && table.alone ? undefined : '_blank'}>
        <Icon name="eye" />{t.review}
      </a>
    </div>
    <div class="next"><Actions {table} {update} deal={game.deal.id} {onedit} /></div>
  </section>
</div>

<style>
  .over {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 4.1rem 0.7rem 0.7rem;
    overflow: clip;
  }
  section {
    display: grid;
    grid-template: 'verdict' auto 'chairs' auto 'paper' minmax(5rem, 1fr) 'proof' auto 'next' auto / 100%;
    gap: 0.4rem;
    width: 30rem;
    max-width: 100%;
    max-height: 100%;
    padding: 0 0.7rem 0.8rem;
    font-size: clamp(0.9rem, 2.25cqh, 1.2rem);
    animation: rise 0.3s ease-out;
  }
  .verdict {
    grid-area: verdict;
    margin-top: -0.9rem;
  }
  .chairs {
    --figure: clamp(2.5rem, 7.5cqh, 4.2rem);
    --name-wrap: normal;
    display: flex;
    grid-area: chairs;
    justify-content: center;
    gap: 0.3rem;
    font-size: max(1em, 1rem);
    text-align: center;
  }
  .side {
    display: flex;
    flex-basis: 0;
    min-width: 0;
    padding: 0.3em 0.1em;
    border-radius: 0.8em;
    background: var(--well);
  }
  .side > :global(*) {
    flex: 1;
    min-width: 0;
  }
  .won {
    background: radial-gradient(at 50% 30%, rgb(240 197 98 / 0.4), rgb(240 197 98 / 0.08));
    box-shadow: inset 0 0 0 1px var(--brass);
  }
  .paper {
    grid-area: paper;
    padding: 0.3em 0.8em 0;
    overflow-y: auto;
    background: linear-gradient(#fffaf0, #f5e8c7 85%);
  }
  .proof {
    display: flex;
    grid-area: proof;
    align-items: start;
    gap: 0.4rem;
    font-size: 0.875rem;
  }
  .proof div {
    flex: 1;
    max-height: 30cqh;
    overflow-y: auto;
    min-width: 0;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: 2.75rem;
    padding: 0 0.7rem;
    border-radius: 1.4rem;
    box-shadow: inset 0 0 0 1px var(--line);
    font-weight: 800;
    text-decoration: none;
  }
  .next {
    grid-area: next;
  }
  @container stage (max-width: 26rem) {
    .chairs {
      --name-padding: 0.2em;
      gap: 0.15rem;
      font-size: 0.875rem;
      letter-spacing: -0.03em;
    }
    .side {
      padding-inline: 0;
    }
  }
  @container stage (min-aspect-ratio: 11 / 10) {
    section {
      grid-template:
        'verdict verdict' auto
        'paper chairs' 1fr
        'paper proof' auto
        'paper next' auto / minmax(0, 1.1fr) minmax(0, 1fr);
      gap: 0.9rem 1.4rem;
      width: 60rem;
      padding: 0 1.5rem 1.5rem;
      font-size: clamp(0.9rem, min(3cqh, 1.8cqw), 1.35rem);
    }
    .chairs {
      --figure: clamp(2.3rem, min(11cqh, 7cqw), 4.8rem);
      align-self: center;
      font-size: 1rem;
    }
    .side {
      padding-block: min(2.5cqh, 1.2em);
    }
    .paper {
      max-height: calc(100cqh - 10.5rem);
    }
  }
  @container stage (max-height: 480px) {
    .over {
      padding-top: 3.6rem;
    }
    section {
      grid-template:
        'paper verdict' auto
        'paper chairs' 1fr
        'paper proof' auto
        'paper next' auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.2rem 0.7rem;
      padding: 0.5rem 0.6rem 0.6rem;
    }
    .side {
      padding-block: 0.2em;
    }
    .verdict {
      margin-top: -1.6rem;
      font-size: 0.8em;
    }
    .paper {
      max-height: calc(100cqh - 5.4rem);
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1.5rem);
    }
  }
</style>
