<!-- What the organiser or a moderator can order, and an entrant's way out. -->
<script lang="ts">
  import { common, tournamentEntry as t, tournamentPlan as planTexts } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { EventOrder, EventUpdate } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import { me } from '../../../state/me.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { navigate } from '../../../ui/navigation/router.svelte';
  import ChangeSheet from '../plan/ChangeSheet.svelte';
  import { isPlanned, roundsRemain } from './admission';
  import InviteButton from './InviteButton.svelte';

  type Question = keyof typeof t.questions;

  const { update }: { update: EventUpdate } = $props();
  const { event, you } = $derived(update);
  const gathering = $derived(event.phase === 'gathering');
  const inCharge = $derived(you.organiser || !!me.value?.moderator);
  const acting = new Action({ words: () => ({ bad_time: t.skippedEnough }) });
  let changing = $state(false);
  let asking = $state<Question | null>(null);

  const order = (kind: EventOrder['kind']) =>
    acting.run(() => call('POST /api/events/{event}/orders', { event: event.id, body: { kind } }));
  const enter = () => acting.run(() => call('PUT /api/events/{event}/entry', { event: event.id }));
  const decline = () =>
    acting.run(() => call('PUT /api/events/{event}/entry', { event: event.id, body: { coming: false } }));
  const leave = () => acting.run(() => call('DELETE /api/events/{event}/entry', { event: event.id }));

  async function confirm(question: Question) {
    if (!(await (question === 'withdraw' ? leave() : order(question)))) return;
    asking = null;
    if (question === 'delete') navigate('/events', { replace: true });
  }
</script>

<div class="controls">
  {#if event.waiting && event.round && you.state === 'in' && !you.away}
    <Button kind="gold" large disabled={acting.busy} onclick={enter}>
      {t.here}
    </Button>
  {/if}
  {#if inCharge}
    {#if gathering}
      <Button
        kind={you.organiser && event.plan.starts_at === null ? 'gold' : 'teal'}
        large
        icon="play"
        disabled={acting.busy || !event.entrants}
        onclick={() => (event.entrants === 1 ? (asking = 'start') : order('start'))}
      >
        {t.orders.start}
      </Button>
      {#if you.organiser}<small>
          {event.plan.starts_at === null ? t.needNotStay : t.startsItself}
        </small>{/if}
    {:else if event.phase === 'paused'}
      <Button kind="gold" icon="play" disabled={acting.busy} onclick={() => order('resume')}>
        {t.orders.resume}
      </Button>
    {:else if event.phase === 'break'}
      <Button icon="play" disabled={acting.busy} onclick={() => order('start')}>{t.orders.next}</Button>
      <Button kind="quiet" icon="pause" disabled={acting.busy} onclick={() => order('pause')}>
        {t.orders.pause}
      </Button>
    {:else if event.pausing}
      <Button kind="quiet" icon="play" disabled={acting.busy} onclick={() => order('resume')}>
        {t.orders.carryOn}
      </Button>
    {:else if roundsRemain(event)}
      <Button kind="quiet" icon="pause" disabled={acting.busy} onclick={() => order('pause')}>
        {t.orders.pauseAfter}
      </Button>
    {/if}
    {#if gathering}
      <Button kind="quiet" icon="edit" onclick={() => (changing = true)}>{planTexts.change}</Button>
    {/if}
    {#if gathering && event.every_days}
      <Button kind="quiet" icon="calendar" onclick={() => (asking = 'skip')}>{t.orders.skip}</Button>
    {/if}
    {#if gathering}
      <Button kind="quiet" icon="bin" onclick={() => (asking = 'delete')}>{t.orders.delete}</Button>
    {:else}
      <Button kind="quiet" icon="flag" onclick={() => (asking = 'end')}>{t.orders.end}</Button>
    {/if}
  {/if}
  {#if !gathering}<InviteButton {event} kind="quiet" />{/if}
  {#if you.state === 'in' && isPlanned(event)}
    <Button kind="quiet" icon="door" disabled={acting.busy} onclick={decline}>{t.decline}</Button>
  {:else if you.state === 'in' && !you.has_sat}
    <Button kind="quiet" icon="door" disabled={acting.busy} onclick={leave}>{t.leave}</Button>
  {:else if you.state === 'in' && roundsRemain(event)}
    <Button kind="quiet" icon="door" onclick={() => (asking = 'withdraw')}>{t.withdraw}</Button>
  {/if}
</div>

{#if changing && gathering}<ChangeSheet {event} onclose={() => (changing = false)} />{/if}
{#if asking}
  {const question = $derived(asking)}
  <Dialog title={t.questions[question].title} onclose={() => (asking = null)}>
    <p>{t.questions[question].text}{question === 'delete' && event.every_days ? ` ${t.stopsSeries}` : ''}</p>
    {#snippet footer()}
      <Button kind="quiet" onclick={() => (asking = null)}>{common.cancel}</Button>
      <Button
        kind={question === 'start' ? 'gold' : 'danger'}
        disabled={acting.busy}
        onclick={() => confirm(question)}
      >
        {question === 'withdraw' ? t.withdraw : t.orders[question]}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
    font-size: var(--font-size-90);
  }
  small {
    flex-basis: 100%;
    color: var(--text-soft);
    font-size: var(--font-size-85);
    text-align: center;
  }
  @media (--cramped) {
    .controls {
      flex-direction: column;
      flex-wrap: nowrap;
    }
    small {
      flex-basis: auto;
    }
  }
</style>
