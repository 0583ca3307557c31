<!-- The chosen seat's plays to look at again on a chalkboard, and the way to each. No card is named: that would answer it. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { decimal, signed } from '../../i18n/figures';
  import { review as t } from '../../i18n/texts';
  import { comeLater } from '../../net/later';
  import Button from '../../ui/Button.svelte';
  import { nameOf } from '../../ui/figures/chairs';
  import Fitted from '../../ui/Fitted.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { luckOf } from './findings';
  import type { Study } from './study.svelte';

  const { study, onshow }: { study: Study; onshow: (step: number) => void } = $props();
  const id = $props.id();
  const marks = $derived(study.reviews[study.seat]);
  const review = $derived(marks.value);
  const later = $derived(comeLater(marks.failure));
  const error = $derived(!review && !later && marks.problem);
</script>

<section class="chalkboard" aria-busy={!review && !error}>
  <h2><Fitted text={t.playsOf({ name: nameOf(study.chairs, study.seat) })} /></h2>
  {#if error}
    <p role="alert">{error}</p>
    <Button kind="gold" onclick={() => marks.retry()}>{t.retry}</Button>
  {:else if !review}
    <p>{later ? t.later : t.thinking}</p>
  {:else}
    {const luck = $derived(luckOf(review))}
    {#if study.mistakes.length}
      <h3 {id}>{t.lookAgain({ count: study.mistakes.length })}</h3>
      <ul aria-labelledby={id}>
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
    <small class="sum">
      {#if review.choices}{t.inAll({ points: decimal(review.points_lost) })}{/if}
      {#if luck}{t.lucks[luck]}{/if}
      {#if review.uncounted.length}{t.notCounted({ count: review.uncounted.length })}{/if}
    </small>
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
    color: var(--brass-light);
    font-size: var(--font-size-88);
  }
  h3 {
    font-size: var(--font-size-115);
  }
  span {
    display: grid;
    font-size: var(--font-size-81);
    font-weight: 800;
    line-height: 1.15;
  }
  small {
    color: var(--text-soft);
    font-size: var(--font-size-78);
    font-weight: 600;
    line-height: 1.25;
  }
  ul {
    display: flex;
    gap: 0.3rem;
    margin: -5px;
    padding: 5px;
    overflow: auto hidden;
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
    font-size: var(--font-size-90);
  }
  @media (not (--tablet)) or (--cramped) {
    ul {
      flex-wrap: wrap;
    }
  }
  @media (--cramped) {
    li {
      flex: auto;
    }
    li button {
      width: 100%;
      white-space: normal;
    }
    i {
      flex: none;
    }
  }
</style>
