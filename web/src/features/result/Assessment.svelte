<!-- How well the reader played the deal and how lucky they were, on a slate that leads to the review. Its size never changes. -->
<script lang="ts">
  import { result as t } from '../../i18n/texts';
  import Icon from '../../ui/Icon.svelte';
  import { assess } from './assessment';
  import { readOwnReview } from './ownReview.svelte';

  const LATE_MS = 3000;

  /** `kept`: the deal goes into My games. */
  const { deal, target, kept }: { deal: string; target?: string; kept: boolean } = $props();

  const { record, judged, cameLater } = readOwnReview(() => deal);

  let slow = $state(false);
  const late = $derived(slow || record.failure || judged.failure);
  setTimeout(() => (slow = true), LATE_MS);

  const words = $derived(record.value && judged.value && assess(judged.value, record.value));
</script>

<a class="assessment" href="/deal/{deal}" {target} data-skill={words?.skill}>
  <span class="words" aria-live="polite">
    {#if words}
      <b>{words.skillText}</b>
      <span>{words.lost}</span>
      <span>{words.luck}</span>
    {:else if cameLater()}
      {t.notYours}
    {:else}
      {!late ? t.judging : kept ? t.laterInGames : t.laterInReview}
    {/if}
  </span>
  <span class="way"><Icon name="eye" />{t.review}</span>
</a>

<style>
  a {
    --tone: var(--ivory);
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 4.5em;
    padding: 0 0.6em 0 0.8em;
    border-radius: 0.6em;
    background: linear-gradient(120deg, var(--slate-light), var(--slate));
    box-shadow:
      inset 0 0 0 2px var(--walnut-light),
      0 2px 6px var(--shade-50);
    color: var(--ivory);
    font-size: max(var(--font-size-81), 0.85em);
    font-weight: 600;
    line-height: 1.2;
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.15);
  }
  [data-skill='hard'],
  [data-skill='aboveMedium'] {
    --tone: var(--text-good);
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .words > * {
    white-space: nowrap;
  }
  b {
    color: var(--tone);
    font: 700 1.2em/1.15 var(--font-display);
  }
  .way {
    display: grid;
    justify-items: center;
    color: var(--brass-light);
    font-weight: 800;
  }
  @container stage (--stage-compact) {
    a {
      height: 3rem;
      padding-inline: 0.6em 0.5em;
      font-size: var(--font-size-78);
      line-height: 1.08;
    }
    b {
      font-size: 1.1em;
      line-height: 1.05;
    }
  }
</style>
