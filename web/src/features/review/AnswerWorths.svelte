<!-- The two answers to a claim, the better first, and how likely a lie was. -->
<script lang="ts">
  import { rankName } from '../../i18n/cards';
  import { VISIBLE_LOSS } from '../../i18n/figures';
  import { worths as t } from '../../i18n/texts';
  import type { JudgedAnswer } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';
  import { answerOf } from './moves';
  import Worth from './Worth.svelte';
  import WorthList from './WorthList.svelte';

  /** `lone`: the card that was claimed. */
  const { judged, lone }: { judged: JudgedAnswer; lone: string } = $props();
  const { advice, challenged, lost } = $derived(judged);
  const worthOf = (challenge: boolean) => (challenge ? advice.if_challenged : advice.if_believed);
  const gapOf = (challenge: boolean) => worthOf(advice.challenge) - worthOf(challenge);
  const mixed = $derived(!lost && gapOf(challenged) >= VISIBLE_LOSS);
  const odds = $derived.by(() => {
    const [percent, rank] = [Math.round(advice.lie_chance * 100), rankName(lone)];
    if (advice.claimer_held) return t.dealerHeld({ percent });
    return advice.unseen ? t.lie({ percent, rank, unseen: advice.unseen }) : t.impossible({ rank });
  });
</script>

<WorthList title={t.answers} note={mixed ? `${odds} ${t.mixedAnswer}` : odds}>
  {#each [advice.challenge, !advice.challenge] as challenge (challenge)}
    <Worth
      move={answerOf(challenge)}
      {mixed}
      loss={mixed ? 0 : gapOf(challenge)}
      made={challenge === challenged ? t.given : undefined}
      why={t.meanings[answerOf(challenge)]}
    >
      <span><Icon name={challenge ? 'eye' : 'check'} /></span>
    </Worth>
  {/each}
</WorthList>

<style>
  span {
    display: grid;
    place-items: center;
    width: var(--card);
    height: var(--touch);
    color: var(--brass-light);
    font-size: var(--font-size-120);
  }
</style>
