<!-- The way to the leaderboard, which shows a rating if there is one. -->
<script lang="ts">
  import { ratings as t } from '../../i18n/texts';
  import type { Rating } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';

  const { rating = null }: { rating?: Rating | null } = $props();
</script>

<a class="plate" href="/leaderboard" title={t.link}>
  <Icon name="crown" />
  {#if rating}
    {t.rating}
    <b>{rating.rating}</b>
    {#if rating.provisional}<small>{t.provisional}</small>{/if}
  {:else}
    {t.link}
  {/if}
  <Icon name="right" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    width: fit-content;
    min-height: var(--touch);
    margin: 1.3rem auto 0;
    padding: 0 0.5rem 0 0.9rem;
    border-radius: var(--radius-button);
    font-size: var(--font-size-90);
    font-weight: 800;
    text-decoration: none;
  }
  b {
    font: 700 var(--font-size-140) var(--font-display);
  }
  small {
    color: var(--text-soft);
    font-size: var(--font-size-81);
    font-weight: 600;
  }
  @media (--cramped) {
    a {
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 0.3rem;
      padding: 0.3rem var(--gutter);
    }
    a > :global(svg:last-child) {
      display: none;
    }
  }
</style>
