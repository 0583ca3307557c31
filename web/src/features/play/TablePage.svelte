<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { common, errors, invitations, table as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { Setup } from '../../protocol';
  import { dailyDeckOf } from '../../state/occasion';
  import { ask } from '../../state/requests';
  import { preloadDeck } from '../../ui/cards/deck.svelte';
  import { asPlayed, stintOf } from '../../ui/figures/stints';
  import Message from '../../ui/Message.svelte';
  import { keep } from '../../ui/navigation/places.svelte';
  import { ScreenQuery } from '../../ui/theme/largeText.svelte';
  import { WIDE } from '../../ui/theme/widths';
  import ChatPanel from '../chat/ChatPanel.svelte';
  import DeadEnd from '../frame/DeadEnd.svelte';
  import AskToRemove from '../gathering/AskToRemove.svelte';
  import Gathering from '../gathering/Gathering.svelte';
  import { removalText } from '../gathering/removal.svelte';
  import { isAssessed } from '../result/ownReview.svelte';
  import ReadAhead from '../result/ReadAhead.svelte';
  import Result from '../result/Result.svelte';
  import HostMenu from '../setup/HostMenu.svelte';
  import { isSetTo, rememberSetup } from '../setup/setup';
  import Board from '../table/Board.svelte';
  import { contentsOf } from '../table/contents';
  import { forReader } from '../table/largePrint';
  import { layOut } from '../table/layout';
  import ReaderGauge from '../table/ReaderGauge.svelte';
  import { sceneOf } from '../table/scene';
  import { Table } from '../table/table.svelte';
  import TurnReminder from '../table/TurnReminder.svelte';
  import ClosedTable from './ClosedTable.svelte';
  import { followPeople } from './people.svelte';
  import TopBar from './TopBar.svelte';

  const LEAST_CHAT_REM = 11;

  const { id }: { id: string } = $props();
  const table = new Table(untrack(() => id));
  const { update, chat, motion } = $derived(table);
  const removal = removalText(() => table);

  keep(
    'result',
    () => (update?.you && update.table.drop_in && update.table.phase === 'finished' ? update : null),
    (was) => (table.earlierResult = was),
  );

  let width = $state(innerWidth);
  let height = $state(innerHeight);
  let editing = $state(false);
  let chosen = $state.raw<Setup | null>(null);
  const wide = new ScreenQuery(WIDE);
  let reader = $state({ rem: 16, growth: 1 });
  let words = $state(0);
  const layout = $derived.by(() => {
    const drawn = layOut(width, height);
    if (!update) return drawn;
    return forReader(drawn, width, height, reader, { ...contentsOf(update), tray: !!motion.tray, words });
  });

  const lowChat = $derived(!!layout.print && !wide.current && layout.handTop < LEAST_CHAT_REM * reader.rem);

  const view = $derived(update?.table);
  const hosting = $derived(!!update?.you && update.you.seat === view?.host);
  const ending = $derived(view?.game?.result?.ending);
  // Someone whom Play now brought has come for the next game, not for other people's result.
  const cameForNext = $derived(
    !!update?.you?.by_play_now && !!view?.game?.result && !stintOf(view.game.result, session.player?.id),
  );
  const choosing = $derived(view?.phase === 'choosing');

  function configure(setup: Setup) {
    // The menu was open as the next game began, so the choice gets a table of its own.
    if (table.leftBehind) return void (ask({ type: 'open', setup }) && rememberSetup(setup));
    if (table.act({ type: 'configure', setup })) chosen = setup;
  }

  // A guest who sits meanwhile must not start the game that the host is about to change.
  let wasReady = false;
  function edit() {
    wasReady = !!update?.you && update.table.chairs[update.you.seat].ready;
    if (wasReady) table.act({ type: 'unready' });
    editing = true;
  }

  function cancelEdit() {
    if (wasReady && view) table.act({ type: 'ready', deal: view.game?.deal.id ?? null, terms: view.terms });
    editing = false;
  }

  // The menu stays as it is until the table has taken its answer, so a refusal loses nothing.
  $effect(() => {
    if (!chosen || !view || !isSetTo(view, chosen)) return;
    rememberSetup(chosen);
    chosen = null;
    editing = false;
  });

  $effect(() => {
    if (view?.phase === 'playing' || !hosting) editing = false;
  });

  onMount(() => {
    void preloadDeck();
    return table.enter();
  });

  $effect(() => table.followKey());
  followPeople(table);
</script>

<ReaderGauge onmeasure={(measured) => (reader = measured)} />
{#if ending && ending !== 'finished'}
  <DeadEnd text={ending === 'abandoned' && view && dailyDeckOf(view) ? t.forfeited : t.cutShort[ending]} />
{:else if table.problem}
  {#if table.linkIsDead}
    <DeadEnd text={invitations.gone} />
  {:else}
    <ClosedTable table={id} text={table.problem === 'removed' ? removal() : errors.codes[table.problem]} />
  {/if}
{:else if update && view}
  <div class="room" data-phase={view.phase}>
    <div
      class={['stage', { 'large-print': layout.print }]}
      style:--name-size={layout.print && `${layout.print.text}px`}
      style:--bar-height={layout.print && `${layout.print.bar}px`}
      style:--bar-button={layout.print && `${layout.print.button}px`}
      bind:clientWidth={width}
      bind:clientHeight={height}
    >
      <TopBar {table} {update} {layout} />
      <main>
        {#if view.game && !cameForNext}
          {const game = $derived(view.game)}
          {const result = $derived(motion.takings.length ? null : game.deal.result)}
          <Board {table} scene={sceneOf(asPlayed(update), game.deal, layout)} covered={!!result} bind:words />
          {#if result}
            {#key game.deal.id}<Result {table} {update} {game} {result} onedit={edit} />{/key}
          {:else if game.deal.result && isAssessed(update) && !table.offline}
            <ReadAhead deal={game.deal.id} />
          {/if}
        {:else}
          <Gathering {table} {update} onedit={edit} />
        {/if}
      </main>
    </div>
    {#if chat.open}
      <div
        class={['talk', { beside: wide.current, low: lowChat }]}
        style:--hand-top="{layout.handTop - layout.cardWidth.hand * 0.12}px"
      >
        <ChatPanel
          room={chat}
          mayWrite={!!update.you && !table.leftBehind}
          present={view.chairs.map((chair) => chair.player)}
        >
          {#if !wide.current && update.you && view.game && view.phase === 'playing'}
            <TurnReminder {table} deal={view.game.deal} held={view.chairs[update.you.seat].held} />
          {/if}
        </ChatPanel>
      </div>
    {/if}
  </div>
  {#if hosting}<AskToRemove {table} {view} />{/if}
  {#if hosting && (choosing || editing)}
    <HostMenu
      table={view}
      guests={table.leftBehind ? 0 : view.chairs.filter((chair) => chair.player).length - 1}
      seconds={table.clock.seconds}
      onchoose={configure}
      onclose={() => (choosing ? table.leave() : cancelEdit())}
    />
  {/if}
{:else}
  <main><Message text={common.loading} busy /></main>
{/if}

<style>
  .room {
    position: fixed;
    inset: max(var(--top), env(safe-area-inset-top)) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    display: flex;
    margin-top: var(--notice-height, 0px);
    /* As late as the notice itself. */
    transition: margin-top 0s 0.4s;
  }
  .stage {
    position: relative;
    flex: 1;
    min-width: 0;
    container: stage / size;
  }
  /* It ends above the hand, or on a wide screen stands beside the table. */
  .talk {
    position: absolute;
    top: 0.7rem;
    right: 0.7rem;
    z-index: var(--layer-chat);
    width: min(24rem, 100% - 1.4rem);
    height: calc(var(--hand-top) - 1.3rem);
  }
  @media (--cramped) {
    .talk {
      top: 0.3rem;
      right: 0.3rem;
      width: calc(100% - 0.6rem);
      height: calc(var(--hand-top) - 0.5rem);
    }
  }
  /* With no room above the hand, it takes one side of the screen. */
  .low {
    top: 0.3rem;
    right: 0.3rem;
    width: min(16.5rem, 100% - 0.6rem);
    height: calc(100% - 0.6rem);
  }
  .beside {
    position: static;
    width: 18.5rem;
    height: auto;
    margin: 1rem 1rem 1rem 0.5rem;
  }
</style>
