<!-- Joining and running a tournament; before its start, also the way in for others and who has come. -->
<script lang="ts">
  import { session } from '../../../net/session.svelte';
  import type { EventUpdate } from '../../../protocol';
  import { me } from '../../../state/me.svelte';
  import GuestOffer from '../../account/GuestOffer.svelte';
  import RemindMe from '../../notifications/RemindMe.svelte';
  import CalendarLink from '../CalendarLink.svelte';
  import { roundsRemain } from './admission';
  import Controls from './Controls.svelte';
  import Crowd from './Crowd.svelte';
  import Entry from './Entry.svelte';
  import Partner from './Partner.svelte';
  import Poster from './Poster.svelte';

  const { update }: { update: EventUpdate } = $props();
  const { event, you } = $derived(update);
  const gathering = $derived(event.phase === 'gathering');
  const unseated = $derived(you.state === 'in' && !you.has_sat && roundsRemain(event));
  const offer = $derived(me.value?.guest);
  const guestIsIn = $derived(
    event.standings.some(({ players }) => players.some(({ id }) => id === offer?.player.id)),
  );
</script>

{#if event.phase !== 'finished' && session.player}
  <div class={['gathering', { before: gathering }]}>
    <div class="own">
      {#if offer && guestIsIn}<GuestOffer {offer} />{/if}
      <Entry {update} player={session.player} />
      {#if unseated && event.plan.pairing === 'fixed'}<Partner {update} player={session.player} />{/if}
      {#if gathering && you.state === 'in'}<RemindMe startsAt={event.plan.starts_at} />{/if}
      {#if gathering && !you.declined && !event.waiting}<CalendarLink {event} />{/if}
      {#if gathering}<Poster {event} />{/if}
      <Controls {update} />
    </div>
    {#if gathering}<Crowd {event} />{/if}
  </div>
{/if}

<style>
  .gathering {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem 1.5rem;
  }
  .before {
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  }
  .own {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1rem;
  }
</style>
