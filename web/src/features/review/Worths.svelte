<!-- The cards of one hand, best first, each with what it costs beside the best, and why. -->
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
    /** A card that the reader has tried face down, if `cards` has it only face up. */
    tried?: { card: string; why: string };
    /** The marked card is an answer. */
    puzzle?: boolean;
  }

  const { cards, losses = {}, played, tried, puzzle = false }: Props = $props();
  const rows = $derived.by(() => {
    const all = cards.map((advice) => ({
      card: advice.card,
      claim: advice.claim,
      loss: losses[moveOf(advice)] ?? cards[0].points - advice.points,
      made: moveOf(advice) !== played ? undefined : puzzle ? t.picked : t.played,
      why: reasonText(advice),
    }));
    const claim = tried && { ...tried, claim: true };
    if (claim) all.push({ ...claim, loss: losses[moveOf(claim)], made: t.picked });
    return all.sort((a, b) => a.loss - b.loss);
  });
  const free = $derived(rows.filter(({ loss }) => loss < VISIBLE_LOSS));
  const mixed = $derived(free.some(({ claim }) => claim) && free.some(({ claim }) => !claim));
</script>

<WorthList title={t.cards} note={mixed ? t.mixedPlay : undefined}>
  {#each rows as { card, claim, ...row } (moveOf({ card, claim }))}
    <Worth {...row} move={moveOf({ card, claim })} {mixed}>
      <span>
        <CardRow cards={[card]} />
        {#if claim}<i role="img" aria-label={t.faceDown}><Icon name="mask" /></i>{/if}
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
