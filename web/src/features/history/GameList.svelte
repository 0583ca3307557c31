<script lang="ts">
  import { common, history as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import type { Games } from './games.svelte';
  import GameTicket from './GameTicket.svelte';

  /** `owner` is the id of the player whose games they are. */
  const { games, owner }: { games: Games; owner: string } = $props();
</script>

<ul>
  {#each games.shown as game (game.id)}<GameTicket {game} {owner} />{/each}
</ul>
{#if games.hasOlder}
  <div>
    {#if games.wanting && games.pages.failure}<b role="alert">{games.pages.problem}</b>{/if}
    <Button icon="down" onclick={() => games.showOlder()}>
      {games.wanting && !games.pages.failure ? common.loading : t.older}
    </Button>
  </div>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
    gap: 0.8rem 1rem;
    padding: 2px;
  }
  div {
    display: grid;
    justify-items: center;
    gap: 0.7rem;
    margin-top: 1rem;
    text-align: center;
  }
</style>
