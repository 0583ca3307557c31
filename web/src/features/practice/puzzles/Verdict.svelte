<!-- Right or wrong, and why. -->
<script lang="ts">
  import { cardName } from '../../../i18n/cards';
  import { puzzles as t } from '../../../i18n/texts';
  import type { Puzzle } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import AdviceLink from '../../help/AdviceLink.svelte';
  import { reviewAddress } from '../../review/findings';
  import Worths from '../../review/Worths.svelte';
  import { takeFocus } from '../keys';
  import { solversSeat } from './seats';

  interface Props {
    puzzle: Puzzle;
    picked: string;
    right: boolean;
    onnext: () => void;
  }

  const { puzzle, picked, right, onnext }: Props = $props();
  const { play } = $derived(puzzle);
  const id = $props.id();
</script>

<section class={['verdict', { right }]} {@attach (section) => section.scrollIntoView({ block: 'nearest' })}>
  <header>
    <h2 id="{id}-word">{right ? t.right : t.wrong}</h2>
    <Button
      kind="gold"
      icon="arrow"
      aria-describedby="{id}-word {id}-why"
      onclick={({ detail }) => detail < 2 && onnext()}
      {@attach takeFocus}
    >
      {t.next}
    </Button>
  </header>
  <p id="{id}-why">
    {#if !right}{t.best({
        cards: play.solutions.map(cardName).reduce((first, second) => t.either({ first, second })),
      })}
      {t.comesBack}{/if}
    {#if puzzle.deal}{t.inYourGame({ card: cardName(play.card) })}{/if}
  </p>
  <Worths cards={play.cards} played={picked} puzzle />
  <footer>
    {#if play.habit}<AdviceLink habit={play.habit} />{/if}
    {#if puzzle.deal}
      <a class="link" href={reviewAddress(puzzle.deal, solversSeat(puzzle), play.ply + 1)}>
        <Icon name="eye" />{t.review}
      </a>
    {/if}
  </footer>
</section>

<style>
  section {
    padding-top: 0.3rem;
  }
  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.8rem;
  }
  h2 {
    color: var(--text-bad);
    font-size: var(--font-size-145);
  }
  .right h2 {
    color: var(--text-good);
  }
  p {
    margin: 0.5rem 0;
    font-size: var(--font-size-88);
    line-height: 1.3;
  }
</style>
