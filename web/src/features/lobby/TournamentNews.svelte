<!-- Most visits have no event to tell of, so its line is downloaded only for one. -->
<script lang="ts">
  import { read } from '../../net/read.svelte';
  import { hearEvents } from '../../state/tournamentSeat.svelte';

  const list = read('GET /api/events', { everyMs: 60_000 });
  const events = $derived(list.value);

  hearEvents(list);
</script>

{#if events && (events.own[0] || events.invited[0] || events.listed[0])}
  <div>
    {#await import('../tournaments/plan/LobbyLine.svelte') then { default: LobbyLine }}
      <LobbyLine {events} />
    {:catch}
      <!-- The menu leads to the same events. -->
    {/await}
  </div>
{/if}

<style>
  /* The line's room is kept while it downloads. */
  div {
    min-height: var(--touch);
    margin-top: 0.8rem;
  }
</style>
