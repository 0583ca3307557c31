<!-- Offers to bring along the guest that this device was before it signed in. -->
<script lang="ts">
  import { account as t } from '../../i18n/texts';
  import type { GuestOffer } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import { seat } from '../../state/seat.svelte';
  import Button from '../../ui/Button.svelte';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { notifications } from '../notifications/notifications.svelte';
  import { settleGuest } from './calls';

  const { offer }: { offer: GuestOffer } = $props();
  const id = $props.id();

  const settling = new Action({ changes: ['/api/me', '/api/groups'] });

  async function settle(bring: boolean) {
    const guest = offer.player.id;
    if (!(await settling.run(() => settleGuest(bring))) || !bring) return;
    notifications.inherit(guest);
    toast(t.brought);
  }
</script>

<section class="plate" aria-labelledby={id}>
  <h2 {id}>{t.offerTitle}</h2>
  <b>
    <span><Medallion><Person id={offer.player.id} portrait={offer.player.portrait} /></Medallion></span>
    <Name name={offer.player.name} />
  </b>
  <p>{t.offer({ games: offer.games })} {t.offerSeats} {t.offerFinal}</p>
  {#if seat.inGame}<p>{t.offerTwoGames}</p>{/if}
  <Button kind="gold" icon="check" disabled={settling.busy} onclick={() => settle(true)}>{t.bring}</Button>
  <Button kind="quiet" disabled={settling.busy} onclick={() => settle(false)}>{t.leaveBehind}</Button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
    margin-top: 1.2rem;
    padding: 1rem var(--gutter);
    text-align: center;
  }
  h2 {
    color: var(--brass-light);
    font-size: var(--font-size-125);
  }
  b {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
  }
  span {
    flex: none;
    width: var(--touch);
  }
  @media (--cramped) {
    b {
      flex-direction: column;
      gap: 0.2rem;
    }
  }
</style>
