<!-- A table before its game: the chairs filling up, and the ways to fill them. -->
<script lang="ts">
  import { common, gathering as t } from '../../i18n/texts';
  import type { TableUpdate } from '../../protocol';
  import { Countdown } from '../../state/countdown.svelte';
  import Button from '../../ui/Button.svelte';
  import { isFree } from '../../ui/figures/chairs';
  import Felt from '../../ui/figures/Felt.svelte';
  import { OUTWARD, placeOf } from '../../ui/figures/places';
  import Rosette from '../../ui/figures/Rosette.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import NotifyOffer from '../notifications/NotifyOffer.svelte';
  import FriendsHere from '../people/FriendsHere.svelte';
  import { summary } from '../setup/summary';
  import type { Table } from '../table/table.svelte';
  import { awayHost } from './chairWords';
  import Dial from './Dial.svelte';
  import Invitation from './Invitation.svelte';
  import Notice from './Notice.svelte';
  import OpenChair from './OpenChair.svelte';
  import OtherTables from './OtherTables.svelte';
  import TableGroup from './TableGroup.svelte';

  const { table, update, onedit }: { table: Table; update: TableUpdate; onedit: () => void } = $props();
  const { table: view, you } = $derived(update);
  const choosing = $derived(view.phase === 'choosing');
  const free = $derived(view.chairs.filter(isFree).length);
  const asked = $derived(!!you && !view.chairs[you.seat].ready);
  const vacant = $derived(view.chairs.every((chair) => !chair.player));
  const promised = $derived(view.drop_in || !!you?.by_play_now || !!you?.promised);
  const countdown = new Countdown();

  $effect(() => {
    countdown.set(view.countdown, false);
    return () => countdown.stop();
  });

  // The second half of a double press on "Play now" would land on "Leave".
  function dropSecondPress(event: MouseEvent) {
    if (event.detail > 1) event.stopPropagation();
  }
</script>

{#if you && free && !choosing && !view.countdown}<div class="offer"><NotifyOffer round /></div>{/if}
<div class={['gathering', { asked, alone: table.alone }]} onclickcapture={dropSecondPress}>
  <div class="scene">
    <div class="top">
      <Felt radius="var(--felt-corner, 50%)" rim="var(--felt-rim, 4.2cqmin)" />
      <span class="print"><Rosette /></span>
      <span class="tea"><TeaGlass /></span>
      <span class="tea second"><TeaGlass /></span>
      {#if view.countdown && promised}
        <Dial clock={countdown} />
      {:else}
        <p role="status">
          {choosing ? t.choosing : vacant ? t.vacant : free ? t.waiting({ count: free }) : t.unready}
        </p>
      {/if}
    </div>
    {#each view.chairs, seat}
      {const { x, y } = $derived(OUTWARD[placeOf(seat, view.chairs.length, you?.seat)])}
      <div class={['place', { wide: !x }]} style:--x="{50 + 37 * x}%" style:--y="{46 + 36 * y}%">
        <OpenChair {table} {update} {seat} />
      </div>
    {/each}
  </div>

  {#if !choosing}
    <section class="panel">
      <header>
        {#if you && promised && !asked}<h2>{t.soon}</h2>
        {:else if free && !asked && !table.removed && !(you && view.countdown)}<h2>
            {you ? t.invite : t.pickChair}
          </h2>{/if}
        <p>{summary(view.options, view.chairs).join(' · ')}</p>
      </header>
      {#if view.group && you && free && !asked}<OtherTables group={view.group} table={view.id} />{/if}
      <TableGroup {update} />
      <Notice {table} {update} />
      {#if vacant && !table.removed}<p class="kept">{view.group ? t.firstOfGroup : t.firstToCome}</p>{/if}
      {#if you && view.countdown && promised}
        <p class="kept">{view.drop_in ? t.computersFill : t.youMoveOn}</p>
      {:else if you && view.countdown}
        <p class="kept note" role="timer">
          {t.guestMovesOn({ seconds: Math.max(1, countdown.seconds ?? 1) })}
        </p>
      {/if}
      {#if you}
        {#if asked}
          {#if table.clock.seconds !== null}<p class="kept">
              {t.keptFor({ seconds: table.clock.seconds })}
            </p>{/if}
          <Button
            kind="gold"
            large
            icon="check"
            onclick={() => table.act({ type: 'ready', deal: view.game?.deal.id ?? null, terms: view.terms })}
          >
            {t.agree}
          </Button>
        {:else}
          {#if table.clock.seconds !== null && !view.countdown && !awayHost(view)}<p class="kept">
              {t.othersHave({ seconds: table.clock.seconds })}
            </p>{/if}
          {#if !promised && free}<FriendsHere withEngines={!view.drop_in} />{/if}
          {#if !promised}<Invitation {table} {update} />{/if}
          {#if you.may_fill && free}
            <Button kind="gold" large icon="robot" onclick={() => table.act({ type: 'fill' })}>
              {t.fill}
            </Button>
          {/if}
        {/if}
        <div class="row">
          {#if you.seat === view.host && !view.drop_in}<Button icon="sliders" onclick={onedit}>
              {t.change}
            </Button>{/if}
          <Button kind="wood" icon="door" onclick={() => table.leave()}>{t.leave}</Button>
        </div>
      {:else}
        <Button kind="wood" icon="home" onclick={() => navigate('/')}>{common.lobby}</Button>
      {/if}
    </section>
  {/if}
</div>

<style>
  .gathering {
    position: absolute;
    inset: var(--bar-height, 3.5rem) 0.7rem 0.8rem;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
  }
  .offer {
    position: absolute;
    top: 3.7rem;
    right: 0.5rem;
    z-index: 1;
  }
  /* In the top bar, which has room for it. */
  :global(.large-print) .offer {
    --touch: var(--bar-button);
    inset: calc((var(--bar-height) - var(--bar-button)) / 2) auto auto 50%;
  }
  .scene {
    position: relative;
    flex: 1;
    width: 100%;
    max-height: 115cqw;
    container-type: size;
  }
  .top {
    position: absolute;
    inset: 9% 9% 15%;
    display: grid;
    place-items: center;
  }
  .print {
    position: absolute;
    width: 50cqmin;
    opacity: 0.6;
  }
  .tea {
    position: absolute;
    top: 15%;
    right: 16%;
    width: 10cqmin;
  }
  .second {
    inset: auto auto 12% 20%;
  }
  .top p {
    position: relative;
    width: 36cqw;
    margin: 0;
    color: var(--brass-light);
    font: 700 clamp(var(--font-size-105), 5.5cqmin, var(--font-size-240)) / 1.15 var(--font-display);
    text-align: center;
    text-shadow: 0 2px 6px var(--shade-65);
  }
  /* The chairs' plates would cover it, and they say the same. */
  @container (max-height: 12.5rem) {
    .top p {
      opacity: 0;
    }
  }
  .place {
    --figure: max(18cqmin, 48px);
    position: absolute;
    top: var(--y);
    left: var(--x);
    width: 29cqw;
    font-size: clamp(var(--font-size-100), 3.6cqmin, var(--font-size-160));
    transform: translate(-50%, calc(var(--figure) / -2));
  }
  .place:has(:global(.speech)) {
    z-index: 1;
  }
  /* A plate of three lines would reach the middle of the table, or the panel. */
  .wide {
    width: 44cqw;
  }
  section {
    display: grid;
    gap: 0.65rem;
    grid-template-columns: 100%;
    width: min(100%, 26rem);
    padding: 0.6rem 0.8rem 0.9rem;
  }
  section > :global(button.large) {
    min-height: 3rem;
    padding-inline: 0.5rem;
    font-size: var(--font-size-120);
  }
  header,
  .kept {
    text-align: center;
  }
  h2 {
    color: var(--brass-light);
    font-size: var(--font-size-125);
  }
  header p,
  .kept {
    margin: 0;
    color: var(--text-soft);
    font-size: var(--font-size-88);
  }
  .kept.note {
    padding: 0.25rem 0.5rem;
    color: var(--ink);
    line-height: 1.2;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .row > :global(*) {
    flex: auto;
    padding-inline: 0.5rem;
    white-space: nowrap;
  }
  @container stage (--sideways) {
    .gathering {
      flex-direction: row;
      gap: 2cqw;
    }
    .scene {
      flex: 0 1 100cqh;
      height: 100%;
    }
    section {
      flex: 0 0 min(22rem, 49cqw);
      max-height: 100%;
      overflow-y: auto;
    }
  }
  @container stage not (--stage-compact) {
    section {
      gap: 1rem;
      padding: 1.2rem 1.2rem 1.5rem;
    }
  }
  /* The chairs stand in two columns on the felt, and the whole scrolls. */
  @container stage (--stage-cramped) {
    .gathering {
      inset: var(--bar-height, 3.5rem) 0 0;
      flex-flow: row wrap;
      align-content: start;
      align-items: start;
      gap: 0.8rem;
      padding: 0.2rem 0.4rem 0.8rem;
      overflow-y: auto;
    }
    .scene,
    section {
      flex: 1 1 13rem;
      min-width: 0;
      max-height: none;
    }
    .scene {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      justify-items: center;
      gap: 0.5rem 0.2rem;
      height: auto;
      padding: 0.7rem 0.5rem;
      container-type: normal;
    }
    .top {
      --felt-corner: var(--radius-button);
      --felt-rim: 0.45rem;
      display: contents;
    }
    .print,
    .tea {
      display: none;
    }
    .top p,
    .top > :global([role='timer']) {
      grid-column: 1 / -1;
    }
    .top p {
      width: auto;
      font-size: var(--font-size-105);
      opacity: 1;
    }
    .place {
      --figure: max(2.4rem, var(--touch-fixed));
      position: relative;
      inset: auto;
      width: 100%;
      font-size: var(--font-size-105);
      transform: none;
    }
    section {
      padding: 0.6rem var(--gutter) 0.9rem;
    }
    /* A question with a time limit must not be out of sight. */
    .asked section {
      order: -1;
    }
    .row > :global(*) {
      white-space: normal;
    }
  }
  /* The word on the group's other table takes the place of the link to its page, or the chairs would overlap. */
  @container stage (--stage-compact) {
    .alone .panel:has(:global(a.note)) > :global(a.table-group) {
      display: none;
    }
  }
</style>
