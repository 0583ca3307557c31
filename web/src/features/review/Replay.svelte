<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { dateText } from '../../i18n/dates';
  import { review as t, table as atTable } from '../../i18n/texts';
  import { addressOf } from '../../net/api';
  import { read } from '../../net/read.svelte';
  import { session } from '../../net/session.svelte';
  import type { Steps, StoredDeal } from '../../protocol';
  import { publicLink } from '../../state/links';
  import { DAILY_DECKS } from '../../state/occasion';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { keep } from '../../ui/navigation/places.svelte';
  import { route } from '../../ui/navigation/router.svelte';
  import { dayText } from '../daily/days';
  import { rulesName, summary } from '../setup/summary';
  import TableRules from '../setup/TableRules.svelte';
  import Board from './Board.svelte';
  import Commentary from './Commentary.svelte';
  import { REVIEW_SECONDS } from './findings';
  import FromEvent from './FromEvent.svelte';
  import Gone from './Gone.svelte';
  import Lesson from './Lesson.svelte';
  import Marks from './Marks.svelte';
  import PlayList from './PlayList.svelte';
  import ReplayButton from './ReplayButton.svelte';
  import Stepper from './Stepper.svelte';
  import { Study } from './study.svelte';

  const { deal, story }: { deal: StoredDeal; story: Steps } = $props();

  const reviews = untrack(() => deal.seats).map((_, seat) =>
    read('GET /api/deals/{deal}/review/{seat}', {
      given: () => ({ deal: deal.id, seat }),
      when: (): boolean => seat === study.seat || seat === study.judgedSeat,
      lasting: true,
      seconds: REVIEW_SECONDS,
    }),
  );

  /** A shared link ends in `#SEAT-STEP`. A seat of the reader's own is first shown as they saw it. */
  function opening(): Study {
    const study = new Study(deal, story, reviews);
    const [, seat, step] = route.hash.match(/^(\d)-(\d+)$/)?.map(Number) ?? [];
    const own = deal.seats.findIndex(({ player }) => player && player.id === session.player?.id);
    const person = deal.seats.findIndex(({ kind }) => kind === 'human');
    if (seat < deal.seats.length && step <= study.last) [study.seat, study.at] = [seat, step];
    else study.seat = own >= 0 ? own : Math.max(0, person);
    study.handsOpen = study.seat !== own;
    return study;
  }

  const study = opening();
  const terms = $derived(deal.event ? [rulesName(deal.options)] : summary(deal.options, study.chairs));
  let opened = study.at;
  const { seat } = $derived(study);

  keep(
    `review ${route.hash}`,
    () => ({ seat: study.seat, at: study.at, handsOpen: study.handsOpen }),
    (was) => {
      Object.assign(study, was);
      opened = 0;
    },
  );

  let rulesOpen = $state(false);
  let board: HTMLElement;
  let words: HTMLElement;

  /** The table, and as much as fits of what is said about it. */
  function bringIntoView(): void {
    for (const part of [board.nextElementSibling, words.firstElementChild])
      part?.scrollIntoView({ block: 'nearest' });
    board.scrollIntoView({ block: 'nearest' });
    // A question matters more than the table's far rim.
    if (study.asking)
      (words.querySelector('.choices') ?? words.firstElementChild)?.scrollIntoView({ block: 'nearest' });
  }

  async function show(step: number): Promise<void> {
    study.at = step;
    await tick();
    bringIntoView();
    board.focus({ preventScroll: true });
  }

  async function pick(move: string | null): Promise<void> {
    study.pick(move);
    await tick();
    for (const part of [words.querySelector('.worths'), words.firstElementChild])
      part?.scrollIntoView({ block: 'nearest' });
    // The button that was pressed goes, so the keyboard needs a new place.
    words.focus({ preventScroll: true });
  }

  // A link may lead to a question, which is known only once the review is here.
  $effect(() => {
    void study.review;
    if (untrack(() => study.at === opened && opened)) untrack(bringIntoView);
  });
</script>

<div class={['replay', { asking: study.asking }]}>
  <!-- Drawn last, but read first, since the focus arrives at its heading. -->
  <header>
    <h1>{t.title}</h1>
    {#if deal.event}<FromEvent deck={deal.event} />{/if}
    {#if deal.daily}
      <p>
        <a class="link" href="/daily">
          {t.daily({ number: deal.daily.number + 1, decks: DAILY_DECKS })}
        </a>
        · {dayText(deal.daily.day)}
      </p>
    {:else}
      <p>{[dateText(deal.at), ...terms].join(' · ')}</p>
    {/if}
  </header>
  <div class="marks"><Marks {study} onshow={show} /></div>
  <div class="stage">
    <div class="board" tabindex="-1" bind:this={board}><Board {study} onpick={pick} /></div>
    <div class="keys">
      <Stepper {study} />
      <Gone {study} />
      <PlayList {study} />
    </div>
  </div>
  <div class="side" tabindex="-1" bind:this={words}>
    <Commentary {study} />
    <Lesson {study} onshow={show} onpick={pick} />
  </div>
  <div class="actions">
    <ReplayButton {deal} {seat} />
    <Button kind="quiet" icon="link" onclick={() => copyText(publicLink(study.address))}>{t.share}</Button>
    <a class="link" href={addressOf('GET /api/deals/{deal}/record', { deal: deal.id })} download>
      <Icon name="download" />{t.download}
    </a>
    <Button kind="quiet" icon="book" onclick={() => (rulesOpen = true)}>{atTable.rules}</Button>
  </div>
</div>
{#if rulesOpen}
  <Dialog title={atTable.rules} onclose={() => (rulesOpen = false)}>
    <TableRules options={deal.options} />
  </Dialog>
{/if}

<style>
  .replay {
    display: grid;
    grid-template:
      'stage marks' auto
      'stage side' 1fr
      'header actions' auto / minmax(0, 1fr) 21rem;
    gap: 0.6rem 1.5rem;
    overflow-anchor: none;
  }
  header {
    grid-area: header;
    align-self: end;
  }
  h1 {
    font-size: var(--font-size-130);
  }
  header p {
    margin: 0;
    color: var(--text-soft);
    font-size: var(--font-size-88);
  }
  .marks {
    grid-area: marks;
  }
  .stage {
    grid-area: stage;
  }
  .board {
    height: clamp(17.5rem, 100dvh - 18.5rem, 34rem);
    margin-bottom: 0.5rem;
    scroll-margin: 0.5rem;
  }
  .side {
    display: flex;
    grid-area: side;
    flex-direction: column;
    gap: 0.5rem;
  }
  .side :global(:is(.commentary, .worths)) {
    scroll-margin-block: 0.4rem;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-area: actions;
    align-items: center;
    justify-content: space-around;
    gap: 0.5rem;
  }
  .actions > :global(:first-child) {
    flex: 100%;
  }
  @media (--tablet) {
    .replay {
      grid-template-columns: minmax(0, 1fr) 17rem;
      column-gap: 0.75rem;
    }
    header {
      text-align: center;
    }
    h1 {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  /* A phone held sideways has room for the keys only beside the table. */
  @media (--short) and (not (--phone)) {
    .replay {
      grid-template:
        'stage marks' 'stage keys' 'stage side' 'stage actions' 'stage header' /
        minmax(0, 1fr) 17rem;
    }
    .stage {
      display: contents;
    }
    .keys {
      grid-area: keys;
    }
    .board {
      position: sticky;
      top: calc(0.5rem + var(--top));
      grid-area: stage;
      height: calc(100dvh - 2.5rem - var(--top));
    }
  }
  @media ((--tablet) and (orientation: portrait)) or (--phone) {
    .replay {
      grid-template: 'marks' 'stage' 'side' 'actions' 'header' / minmax(0, 1fr);
    }
    .board {
      height: clamp(20.75rem, 100dvh - 23rem, 100vw);
      margin-bottom: 0.2rem;
    }
    /* As tall as four cards' worths, so that a short step does not pull the page from under the thumb. */
    .side {
      min-height: 19rem;
    }
  }
  /* What is said of a step comes before the cards seen so far. A question comes before the keys too, beside its hand. */
  @media (--cramped) {
    .replay {
      display: flex;
      flex-direction: column;
      row-gap: 0.4rem;
    }
    .stage,
    .keys {
      display: contents;
    }
    .board {
      height: auto;
    }
    .asking .keys > :global(*),
    .keys > :global(.known),
    .actions {
      order: 1;
    }
    header {
      align-self: auto;
      order: 2;
    }
  }
</style>
