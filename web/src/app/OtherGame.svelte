<!-- Asks someone who wants a seat, but is in a game elsewhere, which of the two they want. -->
<script lang="ts">
  import { lobby as t, offline as onDevice, tournamentSeat as events } from '../i18n/texts';
  import { OFFLINE_TABLE, offline } from '../net/offline.svelte';
  import { session } from '../net/session.svelte';
  import { deckUnderway } from '../state/dailyDeck';
  import { ask } from '../state/requests';
  import { seat } from '../state/seat.svelte';
  import { seating, type SeatRequest } from '../state/seating.svelte';
  import { roundAt } from '../state/tournamentSeat.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { navigate } from '../ui/navigation/router.svelte';

  const { request }: { request: SeatRequest } = $props();
  const round = $derived(request.type === 'sit' && roundAt(request.table));
  const here = offline.on && !session.canSeat;
  const table = $derived(here ? OFFLINE_TABLE : seat.state?.table);
  const close = () => (seating.blocked = null);

  const atDailyDeck = deckUnderway();

  function goBack() {
    if (table) navigate(`/t/${table}`);
    close();
  }

  function leave() {
    if (ask({ ...request, leave_game: true })) close();
  }
</script>

<Dialog title={round ? events.due({ round }) : t.otherGame} onclose={close} leadsBack={seat.state?.alone}>
  <div>
    {#if round}<p>{events.seatWaits}</p>{/if}
    <p>
      {#if here}
        {onDevice.gameWaits} {onDevice.leaveNote}
      {:else}
        {seat.state?.alone === false ? t.othersPlayOn : atDailyDeck() ? t.deckWaits : t.gameWaits}
      {/if}
      {#if seat.state?.rated && !seat.state.alone}{t.rated}{/if}
    </p>
    <Button kind={round ? undefined : 'gold'} icon="play" disabled={!table} onclick={goBack}>
      {t.backToGame}
    </Button>
    <Button kind={round ? 'gold' : undefined} icon="door" onclick={leave}>
      {round ? events.leaveForIt : request.type.startsWith('sit') ? t.leaveAndSit : t.leaveAndStart}
    </Button>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 0.8rem;
  }
</style>
