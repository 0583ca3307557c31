<script lang="ts">
  import { untrack } from 'svelte';
  import {
    bluff,
    common,
    invitations,
    offline,
    shell,
    table as t,
    tournamentSeat as events,
  } from '../../i18n/texts';
  import type { TableUpdate } from '../../protocol';
  import { linkTo, spacedCode } from '../../state/links';
  import { DAILY_DECKS, dailyDeckOf, roundOf } from '../../state/occasion';
  import { overlay } from '../../state/overlay.svelte';
  import { seatPassedUp } from '../../state/tournamentSeat.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Logo from '../../ui/Logo.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import ChatButton from '../chat/ChatButton.svelte';
  import ShareSheet from '../invitations/ShareSheet.svelte';
  import MenuButton from '../menu/MenuButton.svelte';
  import NotifyOffer from '../notifications/NotifyOffer.svelte';
  import SoundButton from '../options/SoundButton.svelte';
  import TableRules from '../setup/TableRules.svelte';
  import type { Layout } from '../table/layout';
  import Scoreboard from '../table/Scoreboard.svelte';
  import { sidesOf } from '../table/sides';
  import type { Table } from '../table/table.svelte';

  const { table, update, layout }: { table: Table; update: TableUpdate; layout: Layout } = $props();
  const { table: view, you } = $derived(update);
  const inGame = $derived(view.phase === 'playing' || view.phase === 'between');
  const { target } = $derived((view.game?.result ?? view).options);
  const daily = $derived(dailyDeckOf(view));
  const round = $derived(roundOf(view));
  const passedUp = $derived(seatPassedUp());
  // A private game, or one with a computer, is plainly not rated.
  const mayBeRated = $derived(!view.options.private && view.chairs.every(({ player }) => player));
  const warning = $derived.by(() => {
    if (view.guided) return t.leaveLesson;
    if (table.offline) return offline.leaveNote;
    if (round) return t.leaveRound;
    if (view.occasion) return daily ? t.leaveDaily : t.leaveReplay;
    const walkedOutOn =
      view.chairs.some((chair) => chair.left && !chair.walked_out_on) && !(you && view.chairs[you.seat].left);
    if (walkedOutOn && table.alone) return view.game?.rated ? t.leaveLastRated : t.leaveLast;
    if (walkedOutOn) return t.leaveSecond;
    if (view.game?.rated) return `${t.leaveNote} ${t.leaveRated}`;
    return table.alone ? `${t.leaveNote} ${t.leaveAlone}` : t.leaveNote;
  });
  // The options have the sound's button too.
  const crowded = $derived(!!layout.print && layout.felt.width < 6.3 * layout.print.button);
  const mayCallTea = $derived(
    !!you && inGame && view.options.private && !view.occasion && !table.alone && !view.tea_break,
  );
  const searchless = $derived(table.offline && view.options.level === 'hard');
  $effect(() => {
    if (searchless) untrack(() => toast(offline.hardNote));
  });
  let leaving = $state(false);

  function callTea() {
    if (table.act({ type: 'tea_break', on: true })) overlay.open = null;
  }

  function leave() {
    overlay.open = null;
    if (inGame) leaving = true;
    else table.leave();
  }
</script>

<header class={{ upright: layout.upright, counted: view.game?.deal.result }}>
  <MenuButton>
    {#if you && inGame && table.alone && !view.guided && !layout.pace}
      <Switch icon="quick" label={t.quick} on={you.quick} onclick={() => table.setPace(!you.quick)} />
    {/if}
    {#if mayCallTea}<Button large icon="pause" onclick={callTea}>{t.teaBreak}</Button>{/if}
    <Button large icon="flag" onclick={() => (overlay.open = 'rules')}>{t.rules}</Button>
    {#if !view.occasion && !table.offline}
      <Button large icon="share" onclick={() => (overlay.open = 'share')}>{invitations.share}</Button>
    {/if}
    {#if round}
      <Button large icon="trophy" onclick={() => navigate(`/e/${round.event}`)}>{t.standings}</Button>
    {:else if passedUp}
      <Button large kind="gold" icon="trophy" onclick={() => navigate(`/e/${passedUp.event}`)}>
        {events.yourEvent}
      </Button>
    {/if}
    {#if !table.offline}
      <Button large icon="edit" onclick={() => (overlay.open = 'profile')}>{shell.profile}</Button>
    {/if}
    {#if you}
      <Button large kind="danger" icon="door" onclick={leave}>{t.leave}</Button>
    {:else}
      <Button large icon="home" onclick={() => navigate('/')}>{common.lobby}</Button>
    {/if}
  </MenuButton>
  {#if !view.occasion}<h1 class="sr-only">{t.table}</h1>{/if}
  <div class="middle">
    {#if round && view.game}
      <h1 class="sr-only">
        {t.roundOf({ round: round.round, rounds: round.rounds })} · {t.dealOf({
          deal: view.game.deal.number,
          deals: round.deals,
        })}
      </h1>
      <Scoreboard game={view.game} sides={sidesOf(update)} goal={round} />
    {:else if view.occasion}
      <h1 class="plate occasion">
        {daily ? t.daily({ deck: daily.number + 1, decks: DAILY_DECKS }) : t.replay}
      </h1>
    {:else if view.game && target}
      <Scoreboard game={view.game} sides={sidesOf(update)} goal={target} />
    {:else}
      <span class="logo" aria-hidden="true"><Logo /></span>
    {/if}
  </div>
  {#if !crowded}<SoundButton />{/if}
  {#if (!view.occasion || round) && !table.offline}<ChatButton room={table.chat} />{/if}
  <div class="marks">
    {#if table.offline && view.phase === 'playing'}
      <span class="plate bluff" role="img" aria-label={offline.onDevice} title={offline.onDevice}>
        <Icon name="phone" />
      </span>
    {/if}
    {#if view.game && inGame && (view.game.rated || mayBeRated)}
      <span class={['plate', { rated: view.game.rated }]}>{view.game.rated ? t.rated : t.unrated}</span>
    {/if}
    {#if view.options.bluff && view.phase === 'playing'}
      <span class="plate bluff" role="img" aria-label={bluff.bluffTable} title={bluff.bluffTable}>
        <Icon name="mask" />{bluff.bluff}
      </span>
    {/if}
    <!-- Someone who is about to pick a chair would only be counting themself. -->
    {#if table.audience && !table.leftBehind && (you || view.game)}
      {const label = $derived(t.audience({ count: table.audience }))}
      <span class="plate audience" role="img" aria-label={label} title={label}>
        <Icon name="eye" />{table.audience}
      </span>
    {/if}
  </div>
</header>

{#if overlay.open === 'share'}
  <ShareSheet
    link={linkTo(update)}
    code={you?.invite && spacedCode(you.invite)}
    note={view.group ? invitations.ofGroup : undefined}
    onclose={() => (overlay.open = null)}
  >
    {#snippet more()}{#if you && view.phase === 'waiting'}<NotifyOffer />{/if}{/snippet}
  </ShareSheet>
{:else if overlay.open === 'rules'}
  <Dialog title={t.rules} onclose={() => (overlay.open = null)}>
    <TableRules options={view.options} />
    {#if searchless}<p>{offline.hardNote}</p>{/if}
  </Dialog>
{/if}

{#if leaving}
  <Dialog title={t.leave} onclose={() => (leaving = false)}>
    <p>{warning}</p>
    {#snippet footer()}
      <Button large onclick={() => (leaving = false)}>{t.stay}</Button>
      <Button large kind="danger" onclick={() => table.leave()}>{t.leaveNow}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  header {
    position: absolute;
    inset: 0.4rem 0.5rem auto;
    z-index: var(--layer-bar);
    display: flex;
    align-items: center;
    gap: 0.4rem;
    pointer-events: none;
  }
  header > :global(:not(.middle)) {
    pointer-events: auto;
  }
  .middle {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  .logo {
    margin-left: 0.3rem;
    font-size: var(--font-size-170);
    line-height: 1;
  }
  .occasion {
    padding: 0.45em 0.7em;
    font-size: var(--font-size-110);
    white-space: nowrap;
  }
  .marks {
    position: absolute;
    top: calc(100% + 0.2rem);
    display: grid;
    justify-items: start;
    gap: 0.2rem;
  }
  .bluff,
  .rated {
    color: var(--brass-light);
  }
  .marks > span {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.1em 0.45em;
    font-size: var(--font-size-88);
    font-weight: 800;
  }
  @media (--sideways) {
    .middle > :global(*) {
      max-width: calc(50vw - 8rem);
    }
  }
  @media (--short) {
    .logo {
      display: none;
    }
  }
  :global(.large-print) {
    header {
      inset: 4px 4px auto;
      height: calc(var(--bar-height) - 8px);
      gap: calc(var(--name-size) * 0.3);
    }
    header > :global(button.round) {
      width: var(--bar-button);
      height: var(--bar-button);
      min-height: 0;
      border-radius: 50%;
      font-size: calc(var(--bar-button) * 0.45);
    }
    .logo {
      display: none;
    }
    .occasion {
      padding: 0.3em 0.5em;
      font-size: calc(var(--name-size) * 1.1);
    }
    .marks {
      top: calc(100% + 4px);
      display: flex;
      gap: 2px;
      font-size: calc(var(--name-size) * 0.8);
    }
    .marks > span {
      font-size: inherit;
      line-height: 1.3;
    }
    header:not(.upright) .middle > :global(*) {
      max-width: min(50cqw - var(--bar-button) - 3.8 * var(--name-size), 18 * var(--name-size));
    }
    /* The marks stand between the buttons, and the scores have a row of their own. */
    .upright .marks {
      position: static;
      flex: 1;
      flex-wrap: wrap;
      order: 1;
    }
    .upright .middle {
      flex: none;
    }
    .upright > :global(:is([data-sound-button], #chat-button)) {
      order: 2;
    }
    .upright:not(.counted) :global(.scoreboard) {
      position: absolute;
      inset: calc(100% + 4px) 0 auto;
    }
    /* The score sheet has the totals, and needs the room. */
    .upright.counted :global(.scoreboard > :not(.target)),
    .counted .marks > * {
      display: none;
    }
    .upright.counted :global(.scoreboard) {
      height: var(--bar-button);
    }
    .upright.counted :global(.scoreboard .target) {
      border: 0;
    }
    .upright.counted :global(.scoreboard .target:not(.round)) {
      display: flex;
      align-items: baseline;
      gap: 0.3em;
    }
  }
</style>
