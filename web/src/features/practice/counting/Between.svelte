<!-- Before a deck and after one. -->
<script lang="ts">
  import { counting as t } from '../../../i18n/texts';
  import Button from '../../../ui/Button.svelte';
  import CardRow from '../../../ui/cards/CardRow.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import { takeFocus } from '../keys';
  import type { Drill } from './drill.svelte';

  let { drill, byHand = $bindable() }: { drill: Drill; byHand: boolean } = $props();
  const over = $derived(drill.phase === 'over');
</script>

{#if over}
  <p class="outcome" tabindex="-1" {@attach takeFocus}>
    <span class="sr-only">{t.figures.score}</span>
    <b>{drill.score}</b>
    {t.marks({ right: drill.marks.filter(Boolean).length, asked: drill.marks.length })}
    {#if drill.record}<em>{t.record}</em>{/if}
  </p>
{:else}
  <span class="deck"><CardRow cards={[null, null, null, null]} fanned /></span>
  <p>{t.intro}</p>
{/if}
<div>
  <Choice label={t.pace} values={[false, true]} value={byHand} onchoose={(value) => (byHand = value)}>
    {#snippet face(value)}{value ? t.paces.byPress : t.paces.timed}{/snippet}
  </Choice>
  <small>{byHand ? t.paceNotes.byPress : t.paceNotes.timed}</small>
</div>
<Button kind="gold" large icon="play" onclick={({ detail }) => detail < 2 && drill.start()}>
  {over ? t.again : t.start}
</Button>

<style>
  p {
    max-width: 24rem;
    font-weight: 700;
    line-height: 1.25;
  }
  b {
    display: block;
    color: var(--brass-light);
    font: 700 max(17cqmin, var(--font-size-400)) / 1 var(--font-display);
    text-shadow: 0 3px 0 var(--shade-40);
  }
  em {
    display: inline-block;
    margin-left: 0.3em;
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
    font-style: normal;
    rotate: -4deg;
  }
  .deck {
    --card: min(14cqh, 28cqw);
  }
  @container (max-height: 24rem) {
    .deck {
      display: none;
    }
  }
  div {
    width: min(100%, 20rem);
  }
  small {
    display: block;
    min-height: 2.5em;
    margin-top: 0.4rem;
    font-size: var(--font-size-81);
    font-weight: 700;
    line-height: 1.25;
  }
</style>
