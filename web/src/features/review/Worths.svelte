<!-- The cards of one hand, best first, each with what it is worth beside the best, and why. -->
<script lang="ts">
  import { VISIBLE_LOSS } from '../../i18n/figures';
  import { reasonText } from '../../i18n/reasons';
  import { worths as t } from '../../i18n/texts';
  import type { Advice, JudgedPlay } from '../../protocol';
  import CardRow from '../../ui/cards/CardRow.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { moveOf } from './moves';
  import Worth from './Worth.svelte';
  import WorthList from './WorthList.svelte';

  interface Props {
    cards: Advice[];
    losses?: JudgedPlay['losses'];
    played?: string;
    /** The marked card is an answer, and there is no whole deal for a worth to speak of. */
    puzzle?: boolean;
  }

  const { cards, losses = {}, played, puzzle = false }: Props = $props();
  const lossOf = (advice: Advice) => losses[moveOf(advice)] ?? cards[0].points - advice.points;
  const free = $derived(cards.filter((advice) => lossOf(advice) < VISIBLE_LOSS));
  const mixed = $derived(free.some(({ claim }) => claim) && free.some(({ claim }) => !claim));
</script>

<WorthList title={t.cards} note={mixed ? t.mixedPlay : undefined}>
  {#each [...cards].sort((a, b) => lossOf(a) - lossOf(b)) as advice (moveOf(advice))}
    {const move = $derived(moveOf(advice))}
    <Worth
      {move}
      {mixed}
      loss={lossOf(advice)}
      points={puzzle || mixed ? undefined : advice.points}
      made={move !== played ? undefined : puzzle ? t.picked : t.played}
      why={reasonText(advice)}
    >
      <span>
        <CardRow cards={[advice.card]} />
        {#if advice.claim}<i role="img" aria-label={t.faceDown}><Icon name="mask" /></i>{/if}
      </span>
    </Worth>
  {/each}
</WorthList>

<style>
  span {
    position: relative;
    display: flex;
  }
  i {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    place-items: center;
    border-radius: 0 0 var(--radius-tiny) var(--radius-tiny);
    background: var(--cobalt);
    color: var(--ivory);
  }
</style>
