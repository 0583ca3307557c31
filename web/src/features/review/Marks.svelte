<!-- The chosen seat's points lost and luck on a chalkboard, and the way to each mistake. No card is named: that would answer it. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { decimal, signed } from '../../i18n/figures';
  import { review as t } from '../../i18n/texts';
  import { comeLater } from '../../net/later';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { luckOf, skillOf } from './grade';
  import { nameOf } from './seats';
  import type { Study } from './study.svelte';

  const { study, onshow }: { study: Study; onshow: (step: number) => void } = $props();
  const marks = $derived(study.reviews[study.seat]);
  const review = $derived(marks.value);
  const later = $derived(comeLater(marks.failure));
  const error = $derived(!review && !later && marks.problem);
</script>

<section class="chalkboard" aria-busy={!review && !error}>
  <h2>{t.marksOf({ name: nameOf(study.chairs, study.seat) })}</h2>
  {#if error}
    <p role="alert">{error}</p>
    <Button kind="gold" onclick={() => marks.retry()}>{t.retry}</Button>
  {:else if !review}
    <p>{later ? t.later : t.thinking}</p>
  {:else}
    <div class="figures">
      <b>{review.choices ? decimal(review.points_lost) : '–'}</b>
      <span>{t.pointsLost}<small>{t.skill[skillOf(review, study.deal.options)]}</small></span>
      <b class="luck">{signed(review.luck, 0)}</b>
      <span>{t.luck}<small>{t.lucks[luckOf(review)]}</small></span>
    </div>
    {#if study.mistakes.length}
      <ul aria-label={t.mistakes}>
        {#each study.mistakes as { ply, cost, better } (ply)}
          <li>
            <button aria-current={study.at === ply + 1} onclick={() => onshow(ply + 1)}>
              <i>
                {#if study.isUntried(ply)}?{:else}<Icon name="check" />{/if}
              </i>
              <span>
                {(better ? t.playNumber : t.answerNumber)({ number: ply + 1 })}<b>{signed(-cost)}</b>
              </span>
            </button>
          </li>
        {/each}
      </ul>
    {:else if review.choices}
      <p class="clean"><Icon name="crown" />{t.clean}</p>
    {/if}
    {#if review.uncounted.length}<small>{t.notCounted({ count: review.uncounted.length })}</small>{/if}
  {/if}
</section>

<style>
  section.chalkboard {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.35rem;
    min-height: 8rem;
    margin: 0.5rem;
    padding: 0.4rem 0.5rem;
  }
  h2 {
    overflow: hidden;
    color: var(--brass-light);
    font-size: var(--font-size-95);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .figures {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    min-height: 2.5rem;
  }
  .figures b {
    font: 700 var(--font-size-190) / 1 var(--font-display);
  }
  .figures .luck {
    margin-left: auto;
    font-size: var(--font-size-120);
  }
  span {
    display: grid;
    font-size: var(--font-size-81);
    font-weight: 800;
    line-height: 1.15;
  }
  small {
    color: var(--text-soft);
    font-size: var(--font-size-75);
    font-weight: 600;
  }
  ul {
    display: flex;
    gap: 0.3rem;
    margin: -5px;
    padding: 5px;
    overflow-x: auto;
  }
  li button,
  p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: var(--touch);
    margin: 0;
    font-size: var(--font-size-81);
    font-weight: 700;
    line-height: 1.25;
    text-align: left;
  }
  li button {
    padding: 0 0.5rem 0 0.4rem;
    border-radius: var(--radius-row);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    white-space: nowrap;
  }
  li button:hover,
  li [aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--brass);
  }
  i {
    display: grid;
    place-items: center;
    width: 1.25rem;
    height: 1.25rem;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font: 800 var(--font-size-75) / 1 var(--font-text);
  }
  li b {
    color: var(--text-bad);
    font: 700 var(--font-size-100) / 1.1 var(--font-display);
  }
  .clean {
    color: var(--text-good);
  }
  @media not (--tablet) {
    ul {
      flex-wrap: wrap;
    }
  }
</style>
