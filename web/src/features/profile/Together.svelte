<!-- The reader's games with this player. It shows nothing until it knows of one. -->
<script lang="ts">
  import { together as t } from '../../i18n/texts';
  import { readPages } from '../../net/pages';
  import GameList from '../history/GameList.svelte';
  import { Games } from '../history/games.svelte';

  const { id, reader }: { id: string; reader: string } = $props();
  const games = new Games(
    (wanted) => readPages('GET /api/players/{player}/together', { wanted, given: () => ({ player: id }) }),
    { name: 'together', atFirst: 2 },
  );
  const counts = $derived(games.pages.value?.[0]);
</script>

{#if counts && (counts.finished || games.shown.length)}
  <section class="together">
    <h2 class="divider">{t.title}</h2>
    {#if counts.finished}
      <p>
        <b>{t.games({ count: counts.finished })}</b>
        {#if counts.both_won}<span>{t.bothWon({ count: counts.both_won })}</span>{/if}
        {#if counts.you_won || counts.they_won}
          <span>{t.youWon({ count: counts.you_won })}</span>
          <span>{t.theyWon({ count: counts.they_won })}</span>
        {/if}
      </p>
    {/if}
    <GameList {games} owner={reader} />
  </section>
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 1.1rem;
    margin-bottom: 0.9rem;
    font-weight: 700;
    text-align: center;
  }
  b {
    color: var(--brass-light);
    font: 700 var(--font-size-120) var(--font-display);
  }
</style>
