<!-- The reader's rating, and their place or how far they are from one. -->
<script lang="ts">
  import { ratings as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { Leaderboard } from '../../protocol';
  import { me } from '../../state/me.svelte';
  import Face from '../../ui/figures/Face.svelte';

  const { leaderboard }: { leaderboard: Leaderboard } = $props();
  const { you, games_to_go: toGo, provisional_games: needed } = $derived(leaderboard);
</script>

<div class="baize">
  <div class="ring" style:--done="{(100 * (needed - toGo)) / needed}%">
    {#if session.player}<Face player={session.player} />{/if}
  </div>
  {#if you}
    <h2><span class="sr-only">{t.yourRating}</span> <b>{you.rating}</b></h2>
    <small>{t.games({ count: you.games })}{you.provisional ? ` · ${t.provisional}` : ''}</small>
  {:else}
    <h2>{t.unrated}</h2>
  {/if}
  <p>
    {#if !you}
      {t.needed({ count: needed })}
      {#if me.value && !me.value.username}<a href="/account">{t.getAccount}</a>{/if}
    {:else if you.rank}
      <strong>{t.place({ rank: you.rank })}</strong>
    {:else}
      {you.provisional ? t.toGo({ count: toGo }) : t.resting}
    {/if}
  </p>
</div>

<style>
  .baize {
    display: grid;
    justify-items: center;
    margin: 4px;
    padding-top: 0.9rem;
    overflow: hidden;
    text-align: center;
  }
  .ring {
    --face-size: clamp(3.4rem, 11vmin, 5rem);
    margin-bottom: 0.4rem;
    padding: 0.45rem;
    border-radius: 50%;
    background: conic-gradient(var(--brass-light) var(--done), var(--shade-40) 0);
  }
  h2 {
    font-size: var(--font-size-130);
    text-shadow: var(--shadow-heading);
  }
  b {
    color: var(--brass-light);
    font-size: var(--font-size-300);
    line-height: 1;
  }
  small {
    font-size: var(--font-size-88);
    font-weight: 700;
  }
  p {
    width: 100%;
    margin: 0.7rem 0 0;
    padding: 0.5rem 0.8rem 0.6rem;
    background: var(--shade-35);
    font-size: var(--font-size-90);
    font-weight: 700;
    line-height: 1.3;
  }
  a {
    display: grid;
    place-items: center;
    min-height: var(--touch);
    margin-bottom: -0.5rem;
  }
  strong {
    font: 700 var(--font-size-130) var(--font-display);
  }
</style>
