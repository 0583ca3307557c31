<!-- Under the count of a deal that was played offline, in place of the way to its review. -->
<script lang="ts">
  import { offline as t } from '../../i18n/texts';
  import type { GameResult } from '../../protocol';
  import { games } from './games.svelte';

  const { result }: { result: GameResult | null } = $props();
  const unsent = $derived(games.unsent.find(({ game }) => game.id === result?.id));
  const played = $derived(result?.stints.some((each) => each.player && each.stood_in.length < each.turns));
</script>

{#if unsent?.refused}
  <p>{t.refusedNow}</p>
{:else if unsent || !result}
  <p>{t.reviewLater}</p>
{:else if played}
  <a href="/games">{t.inMyGames}</a>
{/if}

<style>
  p,
  a {
    padding-block: 0.5rem;
    font-size: var(--font-size-88);
    text-align: center;
  }
  a {
    min-height: var(--touch);
    align-content: center;
    color: inherit;
    font-weight: 700;
  }
</style>
