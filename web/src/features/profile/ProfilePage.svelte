<script lang="ts">
  import { personSheet as t, shell } from '../../i18n/texts';
  import { readPages } from '../../net/pages';
  import { session } from '../../net/session.svelte';
  import { contacts, followPresence } from '../../state/contacts.svelte';
  import { showPerson } from '../../state/personSheet.svelte';
  import Button from '../../ui/Button.svelte';
  import { nameAmong } from '../../ui/figures/chairs';
  import Face from '../../ui/figures/Face.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Message from '../../ui/Message.svelte';
  import { returnToLobby } from '../../ui/navigation/router.svelte';
  import GameList from '../history/GameList.svelte';
  import { Games } from '../history/games.svelte';
  import Placings from '../history/Placings.svelte';
  import Yazboz from '../history/Yazboz.svelte';
  import Rank from '../ladder/Rank.svelte';
  import NextStep from '../people/NextStep.svelte';
  import Standing from '../people/Standing.svelte';
  import LeaderboardLink from '../ratings/LeaderboardLink.svelte';
  import Shelf from './Shelf.svelte';
  import Together from './Together.svelte';

  const { id }: { id: string } = $props();
  const games = new Games((wanted) =>
    readPages('GET /api/players/{player}', { wanted, given: () => ({ player: id }) }),
  );
  const missing = $derived(contacts.deleted.has(id) || games.pages.failure?.code === 'no_player');

  followPresence();
</script>

{#if !missing}
  <Loaded read={games.pages}>
    {#snippet children([{ player, totals, rating, rank, events }])}
      <header>
        <Face {player} here={contacts.of(id)?.here} />
        <div>
          <h1><Name {...nameAmong(player, [session.player])} whole /></h1>
          <Standing {id} />
        </div>
      </header>
      {#if id !== session.player?.id}
        <div class="actions">
          <NextStep {player} />
          <Button kind="wood" round icon="more" aria-label={t.more} onclick={() => showPerson(player)} />
        </div>
      {/if}
      <Shelf {totals} />
      {#if rank}<div class="rank"><Rank {rank} /></div>{/if}
      {#if !player.engine}<LeaderboardLink {rating} />{/if}
      {#if session.player && id !== session.player.id}<Together {id} reader={session.player.id} />{/if}
      <Placings placings={events} />
      {#if totals.some(({ games }) => games)}
        <h2 class="divider">{t.record}</h2>
        <Yazboz {totals} />
      {/if}
      <h2 class="divider">{t.games}</h2>
      {#if games.shown.length}<GameList {games} owner={id} />{:else}<p><b>{t.noGames}</b></p>{/if}
      <p>{t.privateGames}</p>
    {/snippet}
  </Loaded>
{:else}
  <h1 class="sr-only">{t.profile}</h1>
  <Message text={t.noProfile}><Button kind="gold" onclick={returnToLobby}>{shell.toLobby}</Button></Message>
{/if}

<style>
  header,
  .actions {
    --face-size: clamp(4rem, 16vw, 5.5rem);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
  }
  header div {
    min-width: 0;
  }
  h1 {
    font-size: clamp(var(--font-size-150), 6vw, var(--font-size-220));
  }
  .actions {
    margin-top: 0.8rem;
  }
  .rank {
    display: flex;
    justify-content: center;
    margin-top: 1rem;
  }
  p {
    margin: 1rem 0 0;
    color: var(--text-soft);
    font-size: var(--font-size-90);
    text-align: center;
  }
  @media (--cramped) {
    header {
      flex-direction: column;
      gap: 0.3rem;
      text-align: center;
    }
    header div {
      max-width: 100%;
    }
    .actions {
      flex-wrap: wrap;
    }
  }
</style>
