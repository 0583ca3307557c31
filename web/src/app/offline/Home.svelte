<!-- What can be played without the site, in place of any screen that needs it. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import PlayComputer from '../../features/lobby/PlayComputer.svelte';
  import { games } from '../../features/offline/games.svelte';
  import '../../features/offline/running.svelte';
  import { ladder, offline as t, practice, setup } from '../../i18n/texts';
  import { OFFLINE_TABLE } from '../../net/offline.svelte';
  import { session } from '../../net/session.svelte';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import OwnTable from './OwnTable.svelte';

  let setting = $state(false);
  const own = $derived(games.of(session.player?.id));
  const refused = $derived(own.filter((each) => each.refused).length);
</script>

<header>
  <span><TeaGlass /></span>
  <h1>{t.noConnection}</h1>
  <p>{route.path === '/' ? '' : route.path.startsWith('/t/') ? t.siteGameWaits : t.needsSite} {t.playHere}</p>
</header>
<div class="main baize">
  {#if games.running}
    <Button kind="gold" large icon="play" onclick={() => navigate(`/t/${OFFLINE_TABLE}`)}>{t.resume}</Button>
  {/if}
  <PlayComputer />
  <Button icon="sliders" onclick={() => (setting = true)}>{setup.title}</Button>
</div>
{#if setting}<OwnTable onclose={() => (setting = false)} />{/if}
<nav>
  <Button kind="wood" icon="crown" onclick={() => navigate('/ladder')}>{ladder.title}</Button>
  <Button kind="wood" icon="cap" onclick={() => ask({ type: 'learn' })}>{practice.ways.guided.title}</Button>
  <Button kind="wood" icon="hint" onclick={() => navigate('/puzzles')}>{practice.ways.puzzles.title}</Button>
  <Button kind="wood" icon="clock" onclick={() => navigate('/counting')}>
    {practice.ways.counting.title}
  </Button>
</nav>
<footer>
  {#if own.length > refused}<p><b>{t.unsent({ count: own.length - refused })}</b></p>{/if}
  {#if refused}<p>{t.refused({ count: refused })}</p>{/if}
  <p>{t.hardNote}</p>
</footer>

<style>
  header,
  footer {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    text-align: center;
  }
  span {
    width: 3.2rem;
  }
  p {
    color: var(--text-soft);
  }
  footer {
    font-size: var(--font-size-88);
  }
  .main,
  nav {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
    margin-block: 1rem;
  }
  .main {
    padding: var(--gutter);
  }
  nav {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
  }
</style>
