<!-- The way to a deal's review. If it has plays of the reader's to look at again, it says so and leads to the first. -->
<script lang="ts">
  import { result as t, review } from '../../i18n/texts';
  import Icon from '../../ui/Icon.svelte';
  import { mistakesIn, reviewAddress } from '../review/findings';
  import { readOwnReview } from './ownReview.svelte';

  const { deal, target, judged }: { deal: string; target?: string; judged: boolean } = $props();
  const own = readOwnReview(
    () => deal,
    () => judged,
  );
  const mistakes = $derived(own.value ? mistakesIn(own.value) : []);
  const href = $derived(
    own.value && mistakes.length ? reviewAddress(deal, own.value.seat, mistakes[0].ply + 1) : `/deal/${deal}`,
  );
</script>

<a class="review-link" {href} {target}>
  <Icon name="eye" />
  {#if mistakes.length}
    <span class="sr-only">{t.review}:</span>
    {review.lookAgain({ count: mistakes.length })}
  {:else}
    {t.review}
  {/if}
</a>

<style>
  /* Two lines fit, so that nothing moves when the count comes. */
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: var(--touch);
    padding: 0.2rem calc(0.7 * var(--gutter));
    border-radius: var(--radius-button);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    font-size: var(--font-size-90);
    font-weight: 800;
    line-height: 1.15;
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.15);
  }
</style>
