<!-- The player's puzzles, one after another. -->
<script lang="ts">
  import { cardNames } from '../../../i18n/cards';
  import { errors, narration, puzzles as t, tableTerms as terms } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import { outbox } from '../../../state/outbox';
  import { playSound } from '../../../state/sound/sounds.svelte';
  import Button from '../../../ui/Button.svelte';
  import TeaMaker from '../../../ui/figures/TeaMaker.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Message from '../../../ui/Message.svelte';
  import { navigate } from '../../../ui/navigation/router.svelte';
  import { ruleTerms } from '../../setup/summary';
  import { pileText } from '../../table/middle';
  import { takeFocus } from '../keys';
  import Position from './Position.svelte';
  import { Solver } from './solver.svelte';
  import Unseen from './Unseen.svelte';
  import Verdict from './Verdict.svelte';

  const id = $props.id();
  const solver = new Solver(outbox);
  const { puzzle, picked, counts, list } = $derived(solver);
  const clubDown = $derived(session.link === 'lost' || session.down.includes('club'));
  const notes = $derived([
    puzzle?.rules.seats === 4 && !puzzle.rules.partners && terms.alone,
    ...(puzzle ? ruleTerms(puzzle.rules) : []),
    list.value && t.solved({ count: counts.solved }),
  ]);

  const nothing = $derived({
    value: list.fresh && !list.value?.puzzles.length ? list.value : undefined,
    // Those in hand may all have been answered.
    problem: list.problem || (list.fresh && outbox.stuck ? errors.codes.unavailable : ''),
    retry: () => solver.next(),
  });

  function pick(card: string): void {
    solver.pick(card);
    playSound(solver.right ? 'capture' : 'conceded');
  }

  function showQuestion(question: HTMLElement): void {
    takeFocus(question);
    question.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="solving">
  <header>
    <h1>{t.title}</h1>
    <p>{notes.filter(Boolean).join(' · ')}</p>
  </header>
  {#if list.value && puzzle}
    <div class="table" {@attach (table) => table.scrollIntoView({ block: 'nearest' })}>
      <Position {puzzle} {picked} onpick={pick} />
    </div>
    {#if picked}
      <div class="word">
        <Verdict {puzzle} {picked} right={solver.right} onnext={() => solver.next(clubDown)} />
      </div>
    {:else}
      <p class="question note" tabindex="-1" aria-describedby={id} {@attach showQuestion}>
        <span><TeaMaker /></span>
        <b>{t.question}</b>
        {#if puzzle.deal}{t.own({ left: counts.own })}{/if}
      </p>
      <p class="sr-only" {id}>
        {narration.sentence({ words: pileText(puzzle.table) })}
        {narration.hand({ cards: cardNames(puzzle.hand) })}
      </p>
    {/if}
    <div class="count">
      {#if outbox.stuck}<p role="alert">{t.unsaved}</p>{/if}
      <Unseen {puzzle} />
    </div>
  {:else}<Loaded read={nothing}>
      <Message text={t.allSolved}>
        <Button kind="gold" icon="play" onclick={() => navigate('/')}>{t.play}</Button>
      </Message>
    </Loaded>
  {/if}
</div>

<style>
  .solving {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem 1.5rem;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.8rem;
  }
  h1 {
    font-size: var(--font-size-150);
  }
  p {
    font-size: var(--font-size-81);
    font-weight: 700;
    line-height: 1.25;
  }
  header p {
    text-align: right;
  }
  [role='alert'] {
    color: var(--text-bad);
  }
  .question {
    grid-row: 2;
    padding: 0.35rem 0.6rem;
    text-align: center;
    text-wrap: balance;
    scroll-margin-top: 3.5rem;
  }
  span {
    display: none;
  }
  b {
    display: block;
    font: 700 var(--font-size-120) / 1.2 var(--font-display);
  }
  .table {
    height: clamp(19rem, 100dvh - 21rem, 110vw);
    margin-bottom: 0.5rem;
    scroll-margin-bottom: 1rem;
  }
  @media (orientation: landscape) and (not (--phone)) {
    .solving:has(.table) {
      grid-template: auto auto 1fr / minmax(0, 1fr) clamp(16rem, 34vw, 22rem);
    }
    .table {
      position: sticky;
      top: calc(0.75rem + var(--top));
      grid-area: 1 / 1 / 4;
      height: clamp(19rem, 100dvh - 13.5rem, 36rem);
    }
  }
  @media (orientation: landscape) and (--tall) {
    .question {
      margin: 4rem 0 1rem;
      padding: 0 1rem 1.2rem;
      font-size: var(--font-size-95);
    }
    span {
      display: block;
      width: 5.5rem;
      margin: -2.75rem auto 0.6rem;
    }
    b {
      font-size: var(--font-size-150);
    }
  }
  @media (--cramped) {
    header {
      flex-wrap: wrap;
      row-gap: 0;
    }
    header p {
      text-align: left;
    }
    .table {
      height: auto;
    }
  }
</style>
