<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { history as t } from '../../i18n/texts';
  import { readPages } from '../../net/pages';
  import { session } from '../../net/session.svelte';
  import Button from '../../ui/Button.svelte';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import Progress from '../progress/Progress.svelte';
  import { readProgress } from '../progress/trends';
  import LeaderboardLink from '../ratings/LeaderboardLink.svelte';
  import GameList from './GameList.svelte';
  import { Games } from './games.svelte';
  import Identity from './Identity.svelte';
  import Placings from './Placings.svelte';
  import Yazboz from './Yazboz.svelte';

  const games = new Games((wanted) => readPages('GET /api/me/games', { wanted }));
  const progress = readProgress();
  const player = $derived(session.player?.id);
  // Both at once, so that the board does not push a button from under a finger.
  const both = $derived({
    ...games.pages,
    value: progress.value || progress.failure ? games.pages.value?.[0] : undefined,
    retry: () => [games.pages.retry(), progress.retry()],
  });
</script>

<header>
  {#if player}<span>
      <Medallion><Person id={player} portrait={session.player?.portrait} /></Medallion>
    </span>{/if}
  <div>
    <h1>{t.title}</h1>
    {#if session.player}<b>
        <Name name={session.player.name} verified={session.player.verified} whole />
      </b>{/if}
  </div>
</header>

<Loaded read={both}>
  {#snippet children(past)}
    <Yazboz totals={past.totals} summed />
    <LeaderboardLink rating={past.rating} />
    <Placings placings={past.events} />
    <h2 class="divider">{t.games}</h2>
    {#if player && games.shown.length}
      <GameList {games} owner={player} />
    {:else}
      <div class="middle">
        <span><TeaGlass /></span>
        <b>{t.none}</b>
        <Button kind="gold" icon="play" onclick={() => navigate('/')}>{t.play}</Button>
      </div>
    {/if}
    {#if progress.value}<Progress progress={progress.value} />{/if}
    <h2 class="divider">{t.identity}</h2>
    {const days = $derived(past.keep_days)}
    <p>{days === null ? t.keptForGood : t.keptFor({ days })} {t.linksShow}</p>
    {#if player}<Identity {player} />{/if}
  {/snippet}
</Loaded>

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
  @media (--cramped) {
    header {
      text-align: center;
    }
    header > span {
      display: none;
    }
  }
</style>
