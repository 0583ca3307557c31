<!-- Under a play's commentary: what each card was worth, as far as the reader is to see it yet, and what to do next. -->
<script lang="ts">
  import { advice, review as t } from '../../i18n/texts';
  import { comeLater } from '../../net/later';
  import Button from '../../ui/Button.svelte';
  import CardRow from '../../ui/cards/CardRow.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import AnswerWorths from './AnswerWorths.svelte';
  import BluffChoices from './BluffChoices.svelte';
  import { moveOf, unlistedClaim } from './moves';
  import { PILE_SHOWN, type Study } from './study.svelte';
  import { underStock } from './words';
  import Worths from './Worths.svelte';

  interface Props {
    study: Study;
    onshow: (step: number) => void;
    /** Null asks for the solution. */
    onpick: (move: string | null) => void;
  }

  const { study, onshow, onpick }: Props = $props();
  const { step, judged, judgedAnswer, judgedSeat, mistake, asking, answering } = $derived(study);
  const next = $derived(study.mistakes.find(({ ply }) => ply >= study.at));
  const pile = $derived(step?.pile ?? []);

  function askAgain() {
    study.askAgain();
    onshow(study.at);
  }
</script>

<div class="lesson">
  {#if asking}
    {#if step?.stake}<BluffChoices {step} {answering} {onpick} />{/if}
    {#if pile.length > PILE_SHOWN}
      <p>{t.wholePile}</p>
      <div class="pile"><CardRow cards={pile} /></div>
    {/if}
    <Button kind="quiet" icon="eye" onclick={() => onpick(null)}>{t.showAnswer}</Button>
    {#each underStock(study) as sentence (sentence)}<p>{sentence}</p>{/each}
  {:else if judged || judgedAnswer}
    {#if judged}<Worths
        cards={judged.cards}
        losses={judged.losses}
        played={moveOf(judged)}
        tried={step && unlistedClaim(study.picked, judged.cards, step)}
      />{/if}
    {#if judgedAnswer}<AnswerWorths judged={judgedAnswer} lone={pile[0]} />{/if}
    {#if mistake}
      {#if judged?.habit}
        <!-- So that Back leads to this play. -->
        <a
          class="link"
          href="/help#{judged.habit}"
          onclick={() => navigate(study.address, { replace: true })}
        >
          <Icon name="book" />{t.advice({ title: advice.habits[judged.habit].title })}
        </a>
      {/if}
      <div class="row">
        <Button icon="again" onclick={askAgain}>{t.retry}</Button>
        {#if next}<Button onclick={() => onshow(next.ply + 1)}>{t.nextMistake}</Button>{/if}
      </div>
    {/if}
  {:else if judgedSeat !== undefined}
    {const { failure, problem } = $derived(study.reviews[judgedSeat])}
    <p>{failure && !comeLater(failure) ? problem : t.thinking}</p>
  {:else if study.play}
    <p>{t.hiddenHand}</p>
  {:else}
    <p>{t.method}</p>
    {#if study.deal.options.bluff}<p>{t.bluffMethod}</p>{/if}
  {/if}
</div>

<style>
  .lesson {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  a {
    font-size: var(--font-size-90);
    line-height: 1.2;
  }
  .pile {
    --card: 2.25rem;
    --step: 0.62;
  }
  .pile > :global(.row) {
    flex-wrap: wrap;
    row-gap: 0.2rem;
    padding-left: 0.9rem;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    font-size: var(--font-size-90);
  }
  .row > :global(button) {
    flex: auto;
    padding-inline: 0.5rem;
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-81);
    line-height: 1.35;
  }
</style>
