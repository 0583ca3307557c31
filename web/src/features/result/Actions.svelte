<!-- What can be done after a deal, with the likeliest thing under the thumb. -->
<script lang="ts">
  import { common, gathering, result as t, table as atTable } from '../../i18n/texts';
  import type { TableUpdate } from '../../protocol';
  import { contacts } from '../../state/contacts.svelte';
  import { Countdown } from '../../state/countdown.svelte';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import { isFree } from '../../ui/figures/chairs';
  import { navigate } from '../../ui/navigation/router.svelte';
  import Notice from '../gathering/Notice.svelte';
  import type { Table } from '../table/table.svelte';
  import TeaBreak from '../table/TeaBreak.svelte';

  interface Props {
    table: Table;
    update: TableUpdate;
    deal: string;
    onedit: () => void;
  }

  const { table, update, deal, onedit }: Props = $props();
  const { table: view, you } = $derived(update);
  const over = $derived(view.phase === 'finished');
  /** They have played the game out, and there is no next one for them. */
  const dismissed = $derived(over && table.removed);
  const ready = $derived(!!you && view.chairs[you.seat].ready);
  const { seconds } = $derived(table.clock);
  const swaps = $derived(view.options.partners && !table.alone && !table.leftBehind);
  const changing = $derived(view.change_partners);
  const countdown = new Countdown();
  const othersAwaited = $derived(!view.drop_in || view.chairs.some((chair) => chair.player && !chair.ready));

  function countdownText(seconds: number): string {
    if (!you?.promised) return view.drop_in ? t.othersGoOn({ seconds }) : gathering.guestMovesOn({ seconds });
    return view.drop_in && ready ? t.nextGameIn({ seconds }) : t.youMoveOn({ seconds });
  }

  function goOn() {
    const shunned = view.chairs.some(({ player }) => contacts.blocks(player?.id));
    if (over && view.drop_in && shunned) ask({ type: 'play_now' });
    else if (table.leftBehind) table.joinNextGame();
    else table.act({ type: 'ready', deal, terms: view.terms });
  }

  $effect(() => {
    countdown.set(view.countdown, false);
    return () => countdown.stop();
  });
</script>

<div class="actions">
  {#if over && !table.leftBehind}<Notice {table} {update} />{/if}
  {#if dismissed}
    <!-- No clock concerns them. -->
  {:else if table.leftBehind && table.nextChair !== undefined}
    <p role="status">{atTable.beganWithout}</p>
  {:else if view.tea_break}
    <TeaBreak {table} {view} {you} called={view.tea_break} />
  {:else if seconds !== null && !over}
    <p>{t.nextIn({ seconds })}</p>
  {:else if countdown.seconds !== null && you}
    <p>{countdownText(countdown.seconds)}</p>
  {:else if seconds !== null && you}
    <p>{ready ? gathering.othersHave({ seconds }) : t.keptFor({ seconds })}</p>
  {/if}
  {#if you && over && !dismissed}
    <div class="row">
      <Button kind="wood" round icon="door" aria-label={gathering.leave} onclick={() => table.leave()} />
      {#if swaps}
        <Button icon="swap" onclick={() => table.act({ type: 'change_partners', change: !changing })}>
          {changing ? t.undoChange : t.changePartners}
        </Button>
      {/if}
      {#if you.seat === view.host}
        <Button icon="sliders" round={swaps} aria-label={gathering.change} onclick={onedit}>
          {#if !swaps}{gathering.change}{/if}
        </Button>
      {/if}
    </div>
  {/if}
  {#if !you}
    <Button kind="wood" icon="home" onclick={() => navigate('/')}>{common.lobby}</Button>
  {:else if dismissed}
    <Button kind="wood" icon="door" onclick={() => table.leave()}>{gathering.leave}</Button>
  {:else if over && ready && you.may_fill && view.chairs.some(isFree)}
    <Button kind="gold" large icon="robot" onclick={() => table.act({ type: 'fill' })}>
      {gathering.fill}
    </Button>
  {:else if !view.tea_break}
    <Button
      kind="gold"
      large
      icon={ready ? 'check' : over ? 'again' : 'play'}
      disabled={ready}
      onclick={goOn}
    >
      {ready ? (othersAwaited ? t.waiting : t.finding) : over ? t.again : t.nextDeal}
    </Button>
  {/if}
</div>

<style>
  .actions {
    display: grid;
    gap: 0.6rem;
    font-size: var(--font-size-100);
  }
  .actions > :global(button.large) {
    min-height: 3.2rem;
    padding-inline: 0.5rem;
    font-size: var(--font-size-125);
  }
  @container stage (--stage-low) and (--stage-narrow) {
    .actions {
      gap: 0.45rem;
    }
    .actions > :global(button.large) {
      min-height: var(--touch);
    }
  }
  .row {
    display: flex;
    justify-content: center;
    gap: 0.5rem;
    font-size: var(--font-size-90);
  }
  /* The way out, when it is alone, shares the last line. */
  .actions:has(> .row > :global(:only-child)) {
    grid-template-columns: auto 1fr;
    align-items: center;
    > :global(:not(.row, button)) {
      grid-column: 1 / -1;
    }
    > :global(button.large) {
      font-size: clamp(var(--font-size-105), 5vw, var(--font-size-125));
    }
  }
  .row > :global(:not(.round)) {
    flex: 1;
    padding-inline: 0.5rem;
  }
  p {
    margin: 0 0 -0.25rem;
    font-size: var(--font-size-88);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  @media (--cramped) {
    .actions,
    .actions:has(> .row > :global(:only-child)) {
      grid-template-columns: minmax(0, 1fr);
    }
    .row {
      flex-wrap: wrap;
      order: 1;
    }
    .row > :global(:not(.round)) {
      flex-basis: 100%;
      order: -1;
    }
  }
</style>
