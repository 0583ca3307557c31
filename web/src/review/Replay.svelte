<script lang="ts">
  import { untrack } from 'svelte';
  import { publicLink } from '../gathering/link';
  import { dateText } from '../history/dates';
  import { session } from '../net/session.svelte';
  import type { StoredDeal } from '../protocol';
  import { route } from '../router.svelte';
  import { summary } from '../setup/summary';
  import Button from '../ui/Button.svelte';
  import { copyText } from '../ui/clipboard';
  import Icon from '../ui/Icon.svelte';
  import Board from './Board.svelte';
  import Commentary from './Commentary.svelte';
  import MarkList from './MarkList.svelte';
  import { Marks } from './marks.svelte';
  import { chairsOf, nameOf } from './seats';
  import Stepper from './Stepper.svelte';
  import { stepsOf } from './steps';
  import { t } from './texts';

  const { deal }: { deal: StoredDeal } = $props();
  const steps = $derived(stepsOf(deal.record));
  const chairs = $derived(chairsOf(deal));
  const marks = $derived(new Marks(deal.id));

  /** A shared link ends in `#SEAT-STEP`, and opens on what its sender was looking at. */
  function opening(): [seat: number, step: number] {
    const [, seat, step] = route.hash.match(/^(\d)-(\d+)$/)?.map(Number) ?? [];
    if (seat < deal.seats.length && step <= steps.length) return [seat, step];
    const own = deal.seats.findIndex(({ player }) => player && player.id === session.player?.id);
    return [
      own >= 0
        ? own
        : Math.max(
            0,
            deal.seats.findIndex(({ kind }) => kind === 'human'),
          ),
      0,
    ];
  }

  const [firstSeat, firstStep] = opening();
  let seat = $state(firstSeat);
  /** 0 is the deal, then come the plays, and one past them the count. */
  let at = $state(firstStep);
  const mistakes = $derived(marks.of(seat).mistakes ?? []);
  const mistake = $derived(mistakes.find(({ ply }) => ply + 1 === at));

  $effect(() => {
    const wanted = seat;
    untrack(() => marks.fetch(wanted));
  });

  const share = () =>
    copyText(publicLink(`/deal/${deal.id}#${seat}-${at}`));
</script>

<div class="replay">
  <header>
    <h1>{t.title}</h1>
    <p>{[dateText(deal.at), ...summary(deal.options, chairs)].join(' · ')}</p>
  </header>
  <div class="board">
    <Board {deal} {chairs} step={steps[at]} {mistake} bottom={firstSeat} bind:chosen={seat} />
  </div>
  <div class="stepper">
    <Stepper bind:at last={steps.length} marked={mistakes.map(({ ply }) => ply + 1)} />
  </div>
  <div class="side">
    <Commentary {deal} {chairs} {steps} {at} {mistake} />
    <MarkList name={nameOf(chairs, seat)} {...marks.of(seat)} bind:at onretry={() => marks.fetch(seat)} />
    <div class="actions">
      <Button icon="link" onclick={share}>{t.share}</Button>
      <a href="/api/deals/{deal.id}/record" download><Icon name="download" />{t.download}</a>
    </div>
  </div>
</div>

<style>
  .replay {
    display: grid;
    grid-template: 'board header' auto 'board side' 1fr 'stepper side' auto / minmax(0, 1fr) 19rem;
    gap: 0.75rem 1.5rem;
  }
  header {
    grid-area: header;
  }
  h1 {
    color: var(--brass-light);
    font-size: 1.75rem;
  }
  header p {
    margin: 0.2rem 0 0;
    color: var(--text-soft);
    font-size: 0.875rem;
  }
  .board {
    grid-area: board;
    height: clamp(17.5rem, 100dvh - 19rem, 34rem);
  }
  .stepper {
    grid-area: stepper;
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 0.9rem;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 0.5rem;
    margin-top: auto;
  }
  a {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2.75rem;
    font-weight: 800;
  }
  @media (max-width: 860px) {
    .replay {
      grid-template-columns: minmax(0, 1fr) 14rem;
      column-gap: 1rem;
    }
  }
  @media (max-width: 860px) and (orientation: portrait) {
    .replay {
      grid-template: 'board' 'stepper' 'side' 'header' / minmax(0, 1fr);
      gap: 0.4rem;
    }
    .board {
      height: clamp(18.5rem, 100dvh - 22rem, 125vw);
    }
    header {
      text-align: center;
    }
    h1 {
      margin-top: 0.5rem;
      font-size: 1.1rem;
    }
  }
</style>
