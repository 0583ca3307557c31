<script lang="ts">
  import Medallion from '../figures/Medallion.svelte';
  import Person from '../figures/Person.svelte';
  import TeaGlass from '../figures/TeaGlass.svelte';
  import { common } from '../i18n/common';
  import { errorText } from '../i18n/errors';
  import { api } from '../net/api';
  import { session } from '../net/session.svelte';
  import { navigate } from '../router.svelte';
  import Message from '../shell/Message.svelte';
  import Button from '../ui/Button.svelte';
  import GameTicket from './GameTicket.svelte';
  import Identity from './Identity.svelte';
  import { t } from './texts';
  import Trophies from './Trophies.svelte';

  const GAMES_AT_A_TIME = 8;

  const player = $derived(session.player?.id);
  let loading = $derived(player ? api.games() : null);
  let shown = $state(GAMES_AT_A_TIME);
</script>

<header>
  {#if player}<span><Medallion><Person id={player} /></Medallion></span>{/if}
  <div>
    <h1>{t.title}</h1>
    <bdi>{session.player?.name}</bdi>
  </div>
</header>

{#await loading}
  <Message text={common.loading} busy />
{:then history}
  {#if history}
    <h2 class="divider">{t.totals}</h2>
    <Trophies totals={history.totals} />
    <h2 class="divider">{t.recent}</h2>
    {#if history.games.length}
      <ul>
        {#each history.games.slice(0, shown) as game (game.id)}<GameTicket {game} />{/each}
      </ul>
      {#if history.games.length > shown}
        <div class="middle">
          <Button icon="down" onclick={() => (shown += GAMES_AT_A_TIME)}>{t.older}</Button>
        </div>
      {/if}
    {:else}
      <div class="middle">
        <span><TeaGlass /></span>
        <b>{t.none}</b>
        <Button kind="gold" icon="play" onclick={() => navigate('/')}>{t.play}</Button>
      </div>
    {/if}
    <h2 class="divider">{t.identity}</h2>
    <p>{t.kept(history.keep_days, history.keep_megabytes)}</p>
    <Identity />
  {:else}
    <Message text={common.loading} busy />
  {/if}
{:catch error}
  <Message text={errorText(error)}>
    <Button kind="gold" onclick={() => (loading = api.games())}>{t.retry}</Button>
  </Message>
{/await}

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
    color: var(--brass-light);
    font-size: 2rem;
  }
  bdi {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: 0.8rem 1rem;
    margin: 0;
    padding: 2px;
    list-style: none;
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
    font-size: 0.9rem;
    text-align: center;
  }
</style>
