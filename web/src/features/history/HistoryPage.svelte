<script lang="ts">
  import { untrack } from 'svelte';
  import { common, history as t } from '../../i18n/texts';
  import { api } from '../../net/api';
  import { errorText } from '../../net/errors';
  import { session } from '../../net/session.svelte';
  import { me } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import Progress from '../progress/Progress.svelte';
  import { Trends } from '../progress/trends.svelte';
  import LeaderboardLink from '../ratings/LeaderboardLink.svelte';
  import GameList from './GameList.svelte';
  import { Games } from './games.svelte';
  import Identity from './Identity.svelte';
  import Placings from './Placings.svelte';
  import Trophies from './Trophies.svelte';

  const offered = $derived(!!me.now?.guest);
  // Starts afresh once another tab has answered the offer of a guest's games.
  const games = $derived.by(() => {
    void offered;
    return new Games(api.games);
  });
  const trends = $derived.by(() => {
    void offered;
    return new Trends();
  });
  const player = $derived(session.player?.id);
  const clubDown = $derived(session.down.includes('club'));

  // Also tries again by itself when the club is back.
  $effect(() => {
    const list = games;
    if (player && !clubDown) untrack(() => list.history || list.fetchPage());
  });
  $effect(() => {
    if (player && !clubDown) return trends.follow();
  });
</script>

<header>
  {#if player}<span>
      <Medallion><Person id={player} portrait={session.player?.portrait} /></Medallion>
    </span>{/if}
  <div>
    <h1>{t.title}</h1>
    {#if session.player}<b><Name name={session.player.name} verified={session.player.verified} /></b>{/if}
  </div>
</header>

<!-- Both at once, so that the board does not push the list from under a finger. -->
{#if player && games.history && (trends.answered || clubDown)}
  <LeaderboardLink rating={games.history.rating} />
  <Progress {trends} />
  <h2 class="divider">{t.totals}</h2>
  <Trophies totals={games.history.totals} />
  <Placings placings={games.history.events} />
  <h2 class="divider">{t.games}</h2>
  {#if games.shown.length}
    <GameList {games} owner={player} />
  {:else}
    <div class="middle">
      <span><TeaGlass /></span>
      <b>{t.none}</b>
      <Button kind="gold" icon="play" onclick={() => navigate('/')}>{t.play}</Button>
    </div>
  {/if}
  <h2 class="divider">{t.identity}</h2>
  {const days = $derived(games.history.keep_days)}
  <p>{days === null ? t.keptForGood : t.keptFor({ days })} {t.linksShow}</p>
  <Identity {player} />
{:else if !games.busy && (games.failure || clubDown)}
  <Message text={errorText(games.failure)}>
    <Button kind="gold" onclick={() => games.fetchPage()}>{t.retry}</Button>
  </Message>
{:else}
  <Message text={common.loading} busy />
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    margin: 0.3rem 0 -0.6rem;
  }
  span {
    flex: none;
    width: 4rem;
  }
  h1 {
    font-size: var(--font-size-200);
  }
  header b {
    --name-wrap: normal;
  }
  .middle {
    display: grid;
    justify-items: center;
    gap: 0.7rem;
    margin-top: 1rem;
    text-align: center;
  }
  p {
    max-width: 44rem;
    margin: 0 auto 1rem;
    color: var(--text-soft);
    font-size: var(--font-size-90);
    text-align: center;
  }
</style>
