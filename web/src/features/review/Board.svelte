<!-- The table from the chosen seat. Past the last play it shows the count. -->
<script lang="ts">
  import { sideOf } from '../../cards/seats';
  import { cardName } from '../../i18n/cards';
  import { listText } from '../../i18n/punctuation';
  import { bluff, review as t } from '../../i18n/texts';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import Felt from '../../ui/figures/Felt.svelte';
  import { placeOf } from '../../ui/figures/places';
  import Rosette from '../../ui/figures/Rosette.svelte';
  import OpenSeat from './OpenSeat.svelte';
  import { PILE_SHOWN, type Study } from './study.svelte';
  import Tally from './Tally.svelte';

  const { study, onpick }: { study: Study; onpick: (card: string) => void } = $props();
  const { deal, chairs, step, answering } = $derived(study);
  /** The reader is to pick a card. */
  const asking = $derived(study.asking && !answering);
  const play = $derived(asking ? undefined : study.play);
  const faceDown = $derived(!!play && !study.seesCard(study.at - 1));
  const closed = $derived(step?.closed ? study.story.closed : []);
  /** Cards that a play takes stay until the next step. */
  const pile = $derived([...closed, ...(step?.pile ?? []), ...(play ? [play.card] : [])]);
  const top = $derived(pile.slice(-PILE_SHOWN));
  const isSeen = (card: string) =>
    card === play?.card ? !faceDown : study.seesAll || !closed.includes(card);
  const label = $derived(listText(pile.map((card) => (isSeen(card) ? cardName(card) : t.faceDown))));
</script>

<div class={['table', { asking }]}>
  <Felt radius="var(--corner, 18cqmin)" rim="clamp(9px, 3cqmin, 22px)" />
  {#if step}
    <span class="rosette"><Rosette /></span>
    {#each chairs.keys() as seat (seat)}
      {const place = $derived(placeOf(seat, chairs.length, study.seat))}
      <div class="seat" data-place={place} style:--place={place}>
        <OpenSeat
          {chairs}
          {seat}
          level={deal.options.level}
          hand={step.hands[seat]}
          hidden={!study.seesHand(seat)}
          taken={step.sides[sideOf(seat, step.sides.length)]}
          played={play?.card}
          {faceDown}
          better={play && study.mistake?.better?.card}
          chosen={seat === study.seat}
          onchoose={() => (study.seat = seat)}
          onpick={asking && seat === study.seat ? onpick : undefined}
        />
      </div>
    {/each}
    <div class="pile" role="img" aria-label={t.pile({ cards: label || t.cards({ count: 0 }) })}>
      {#each top as card, index (card)}
        <span
          class={{ closed: closed.includes(card), landing: card === play?.card }}
          style:--place={index - (top.length - 1) / 2}
        >
          <PlayingCard card={isSeen(card) ? card : null} />
        </span>
      {/each}
      {#if play && study.asking}
        <b class="stamp">Pişti?</b>
      {:else if play && study.answer && !play.capture}
        <b class="stamp caught">{bluff.stamps.caught}</b>
      {:else if play?.capture?.bonus}
        <b class="stamp">Pişti!</b>
      {:else}
        <b class={play?.capture ? 'takes' : 'plate'}>
          {play?.capture ? '+' : ''}{t.cards({ count: pile.length })}
        </b>
      {/if}
    </div>
  {:else}
    <Tally {deal} {chairs} bottom={study.seat} />
  {/if}
</div>

<style>
  .table {
    --card: min(14cqw, 15cqh);
    --margin: max(3cqw, 8.5cqw - 1.1rem);
    position: relative;
    display: grid;
    place-items: center;
    height: 100%;
    container-type: size;
  }
  .rosette {
    position: absolute;
    width: 46cqmin;
  }
  .seat {
    --room: max(28cqw, 6.2rem);
    position: absolute;
  }
  [data-place='0'] {
    bottom: -0.2rem;
    z-index: 1;
  }
  [data-place='1'] {
    right: var(--margin);
  }
  [data-place='2'] {
    --order: column-reverse;
    top: -0.3rem;
  }
  [data-place='3'] {
    left: var(--margin);
  }
  [data-place='0'],
  [data-place='2'] {
    --step: 0.85;
    --room: 50cqw;
  }
  /* Too low for a name above a hand: it goes beside it. */
  @container (max-height: 26rem) {
    [data-place='0'] {
      --order: row;
      --tick: calc(100% - 0.5rem);
      bottom: 3.5cqh;
    }
    [data-place='2'] {
      --order: row-reverse;
      top: 6cqh;
    }
    [data-place='0'],
    [data-place='2'] {
      --room: 43cqw;
    }
    .asking [data-place='0'] {
      --plate: none;
      bottom: 1.5cqh;
    }
  }
  .asking [data-place='0'] {
    --card: max(2.9rem, min(14cqw, 15cqh));
    --step: 1.08;
    --room: 90cqw;
  }
  .pile {
    position: relative;
    margin-bottom: 5cqh;
    display: grid;
    place-items: center;
  }
  .pile span {
    grid-area: 1 / 1;
    width: calc(var(--card) * 1.1);
    rotate: calc(var(--place) * 5deg);
    translate: calc(var(--place) * var(--card) * 0.22) 0;
    transition:
      rotate 0.15s,
      translate 0.15s;
  }
  /* Too narrow for the pile between two hands: it lies above them. */
  @container (max-width: 20rem) and (min-height: 20rem) {
    .pile {
      margin-bottom: 28cqh;
    }
    .pile b {
      bottom: 30%;
      left: calc(100% + 1.1rem);
    }
    .pile .caught {
      font-size: var(--font-size-90);
    }
    [data-place='1'],
    [data-place='3'] {
      translate: 0 11cqh;
    }
  }
  .closed {
    filter: brightness(0.72);
  }
  .landing {
    animation: land 0.18s ease-out;
  }
  b {
    position: absolute;
    bottom: -0.8rem;
    padding: 0.05rem 0.6rem;
    border-radius: 0.8em;
    font-size: var(--font-size-80);
    white-space: nowrap;
  }
  .takes,
  .stamp {
    background: var(--gold);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  .stamp {
    font: 700 var(--font-size-130) var(--font-display);
    rotate: -8deg;
  }
  .caught {
    background: var(--text-bad);
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(1.3);
    }
  }
  /* No table fits, so the seats are listed on a strip of felt, and the chosen one comes last, under the pile. */
  @media (--cramped) {
    .table {
      --card: 1.9rem;
      --corner: 1.2rem;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.4rem;
      height: auto;
      padding: 0.8rem 0.7rem;
      container-type: inline-size;
    }
    .rosette {
      display: none;
    }
    .table .seat[data-place] {
      --order: row-reverse;
      --room: 46cqw;
      --step: 0.6;
      --tick: -0.9rem;
      position: relative;
      inset: auto;
      order: var(--place);
      width: 100%;
      translate: none;
    }
    .table .seat[data-place='0'] {
      --card: 2.75rem;
      --order: column;
      --plate: flex;
      --room: 100cqw;
      --step: 1.05;
      order: 5;
    }
    .table .pile {
      --card: 2.6rem;
      order: 4;
      margin: 0.3rem 0 1.8rem;
    }
  }
</style>
