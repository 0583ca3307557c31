<!-- Most visits have no event to tell of, so its line is downloaded only for one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Feed } from '../../net/feed.svelte';
  import { session } from '../../net/session.svelte';
  import type { Events } from '../../protocol';
  import { hearEvents } from '../../state/tournamentSeat.svelte';

  const feed = new Feed<Events>('/events', 60_000);
  const events = $derived(feed.value);
  const reachable = $derived(session.link === 'open' && !session.down.includes('club'));

  $effect(() => {
    if (reachable) return feed.follow();
  });
  $effect(() => {
    const { value } = feed;
    if (value) untrack(() => hearEvents(value));
  });
</script>

{#if events && events.own.length + events.listed.length}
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
