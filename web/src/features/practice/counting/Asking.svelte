<!-- A question, and then the cards that answer it. -->
<script lang="ts">
  import { cardsOf, indexOf, rankOf } from '../../../cards/cards';
  import { cardName, cardNames, rankName, ranksName } from '../../../i18n/cards';
  import { counting as t } from '../../../i18n/texts';
  import { playSound } from '../../../state/sound/sounds.svelte';
  import Button from '../../../ui/Button.svelte';
  import CardRow from '../../../ui/cards/CardRow.svelte';
  import { stepAlong } from '../../../ui/toolbar';
  import { presses, takeFocus } from '../keys';
  import PickHand from '../PickHand.svelte';
  import { STOPS, type Drill } from './drill.svelte';
  import type { Question } from './questions';

  const OF_A_RANK = 4;

  const COUNTS = [0, 1, 2, 3, 4];

  const { drill, question }: { drill: Drill; question: Question } = $props();
  const { given } = $derived(drill);
  const right = $derived(given === question.answer);
  const id = $props.id();
  let counts = $state<HTMLElement>();

  const gone = (rank: string) => drill.played.filter((card) => rankOf(card) === rank);

  function answer(choice: number | string): void {
    if (given !== null) return;
    drill.answer(choice);
    playSound(right ? 'capture' : 'conceded');
  }

  function onkey(key: string): void {
    if (question.kind === 'unseen' && /^[0-4]$/.test(key)) answer(Number(key));
    if (counts) stepAlong(counts, key);
  }
</script>

<svelte:window onkeydown={presses(onkey)} />

{#if given === null}
  <h2 class="note" {id} tabindex="-1" {@attach takeFocus}>
    {question.kind === 'unseen' ? t.unseen({ ranks: ranksName(question.rank, OF_A_RANK) }) : t.safest}
    {#if question.kind === 'safest'}<span class="sr-only">{cardNames(question.hand)}</span>{/if}
  </h2>
{:else}
  <p class={['note', { right }]} {id}>
    <b>{right ? t.right : t.wrong}</b>
    {question.kind === 'unseen'
      ? t.gone({
          ranks: ranksName(question.rank, OF_A_RANK),
          played: gone(question.rank).length,
          left: OF_A_RANK - gone(question.rank).length,
        })
      : t.safestIs({ card: cardName(question.answer) })}
  </p>
{/if}

{#if question.kind === 'safest'}
  <div class={['choice', { answered: given !== null }]}>
    <PickHand
      cards={question.hand}
      answers={[question.answer]}
      picked={given === null ? null : String(given)}
      onpick={answer}
    />
  </div>
  {#if given !== null}
    <div class="proof">
      {#each question.hand as [rank] (rank)}
        <div>
          {#if gone(rank).length}<CardRow cards={gone(rank)} />{/if}
          <span class="plate">
            <span class="sr-only">{rankName(rank)}:</span>
            {t.played({ count: gone(rank).length })}
          </span>
        </div>
      {/each}
    </div>
  {/if}
{:else if given === null}
  <span class="rank" data-rank={question.rank} aria-hidden="true">{indexOf(question.rank)}</span>
  <!-- Quick presses on Next card would run on to an answer. -->
  <div class="counts" role="toolbar" aria-labelledby={id} bind:this={counts}>
    {#each COUNTS as count (count)}
      <Button
        kind="gold"
        round
        aria-keyshortcuts={String(count)}
        onclick={({ detail }) => detail < 2 && answer(count)}
      >
        {count}
      </Button>
    {/each}
  </div>
{:else}
  <div class="four">
    <CardRow cards={cardsOf(question.rank).map((_, index) => gone(question.rank)[index] ?? null)} />
  </div>
{/if}

{#if given !== null}
  <Button
    kind="gold"
    icon="play"
    aria-describedby={id}
    onclick={({ detail }) => detail < 2 && drill.goOn()}
    {@attach takeFocus}
  >
    {drill.marks.length < STOPS.length ? t.goOn : t.finish}
  </Button>
{/if}

<style>
  .note {
    margin: 0;
    padding: 0.45em 0.8em;
    font-size: clamp(var(--font-size-100), 4.5cqmin, var(--font-size-140));
  }
  p.note {
    font-size: clamp(var(--font-size-88), 3.8cqmin, var(--font-size-115));
    font-weight: 700;
    line-height: 1.25;
  }
  b {
    color: var(--ink-bad);
    font: 700 1.2em/1 var(--font-display);
  }
  .right b {
    color: var(--ink-good);
  }
  .choice {
    --card: min(27cqw, 28cqh);
    margin-block: 0.6rem 0.2rem;
  }
  .answered {
    --card: min(22cqw, 16cqh);
  }
  .proof {
    --card: min(11cqw, 10cqh);
    display: flex;
    font-size: var(--font-size-81);
    font-weight: 800;
  }
  .proof div {
    display: grid;
    place-content: end center;
    justify-items: center;
    width: max(4.8rem, 20cqmin);
  }
  .plate {
    position: relative;
    padding: 0 0.5em;
  }
  .four {
    --card: min(19cqw, 26cqh);
    --step: 1.06;
  }
  .rank {
    display: grid;
    place-items: center;
    width: 24cqmin;
    aspect-ratio: var(--card-shape);
    border-radius: var(--radius-card);
    background: var(--ivory);
    box-shadow: var(--shadow);
    color: var(--cobalt);
    font: 700 15cqmin/1 var(--font-display);
    rotate: -3deg;
  }
  .counts {
    display: flex;
    gap: 1.5cqw;
  }
  .counts > :global(button.round) {
    width: max(var(--touch), 13cqmin);
    height: max(var(--touch), 13cqmin);
    border-radius: 50%;
    font: 700 var(--font-size-150) / 1 var(--font-display);
  }
  @media (--cramped) {
    .note {
      padding-inline: 0.4em;
    }
    .counts {
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.4rem 0.2rem;
    }
    .proof {
      --card: 1.4rem;
      gap: 0.15rem;
      width: 100%;
    }
    .proof div {
      flex: 1;
      width: auto;
    }
    .plate {
      padding-inline: 0.25em;
    }
  }
</style>
