<!-- The end of a deal: the count builds to the winner, or in a match to the score sheet. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { invitations, result as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { DealResult, GameView, TableUpdate } from '../../protocol';
  import { spacedCode } from '../../state/links';
  import { ladderStepOf, roundOf } from '../../state/occasion';
  import { playSound } from '../../state/sound/sounds.svelte';
  import { announce } from '../../ui/announcements.svelte';
  import { asPlayed, stintOf } from '../../ui/figures/stints';
  import { topLayer } from '../../ui/navigation/layers.svelte';
  import AfterMatch from '../ladder/AfterMatch.svelte';
  import { sidesOf } from '../table/sides';
  import type { Table } from '../table/table.svelte';
  import Actions from './Actions.svelte';
  import Chairs from './Chairs.svelte';
  import Comparison from './Comparison.svelte';
  import LongCount from './LongCount.svelte';
  import NewRating from './NewRating.svelte';
  import Onward from './Onward.svelte';
  import Proof from './Proof.svelte';
  import Reckoning from './Reckoning.svelte';
  import RoundOver from './RoundOver.svelte';
  import { sheetOf } from './sheet';
  import Totals from './Totals.svelte';
  import { headline, remarks } from './verdict';
  import Verdict from './Verdict.svelte';

  const BEAT_MS = 260;
  const BEATS = 7;

  interface Props {
    table: Table;
    update: TableUpdate;
    game: GameView;
    result: DealResult;
    onedit: () => void;
  }

  const { table, update, game, result, onedit }: Props = $props();
  const { table: view, you } = $derived(update);

  const ended = $derived(game.result);
  const reader = $derived(session.player?.id);
  const sides = $derived(sidesOf(update));
  // A tournament's round has no winner at the table, and its chairs are for nobody else.
  const round = $derived(roundOf(view));
  const step = $derived(ladderStepOf(view));
  const outcome = $derived(ended && !round && stintOf(ended, reader)?.outcome);
  const [verdict, remark] = $derived.by(() => {
    if (!ended) return [t.afterDeal({ number: game.deal.number }), ''];
    if (round) return [t.roundOver({ round: round.round }), t.againstOthers];
    return [headline(ended, sides, reader), remarks(ended, reader).join(' ')];
  });
  const invite = $derived(view.phase === 'finished' && !view.guided && !round && you?.invite);

  const sheet = $derived(sheetOf(view, game));
  let gauge = $state(0);
  const column = $derived(gauge > 0);

  const live = untrack(() => table.motion.live);
  const beat = live && !prefersReducedMotion.current ? BEAT_MS : 0;
  let counted = $state(!beat);
  let section: HTMLElement;

  onMount(() => {
    if (document.activeElement === document.body && topLayer() === 'page') section.focus();
    const timer = setTimeout(
      () => {
        counted = true;
        const scores = sides.map((side) => `${side.name}: ${sheet.totals[side.index]}`);
        announce(`${verdict.replace(/[^!]$/, '$&.')} ${scores.join(', ')}. ${remark}`.trim());
        if (live && outcome === 'won') playSound('win');
        if (live && outcome === 'lost') playSound('loss');
      },
      column ? 0 : beat * BEATS,
    );
    return () => clearTimeout(timer);
  });
</script>

{#snippet chairs()}
  <Chairs
    {table}
    {column}
    update={round ? asPlayed(update) : update}
    decided={counted && !round ? ended : null}
  />
{/snippet}

{#snippet next()}
  <div class="next">
    {#if round && ended}
      <RoundOver {table} />
    {:else if view.occasion && !round}
      <Onward {table} occasion={view.occasion} />
    {:else if step && ended && you}
      <AfterMatch {table} {view} {step} result={ended} {counted} />
    {:else}
      <Actions {table} {update} deal={game.deal.id} {onedit} />
    {/if}
  </div>
{/snippet}

<div class="gauge" bind:clientWidth={gauge}></div>
<div class={column ? 'column' : 'over'}>
  <section
    class="panel result"
    aria-label={t.result}
    tabindex="-1"
    style:--beat="{beat}ms"
    bind:this={section}
  >
    <div class="verdict">
      <Verdict text={counted ? verdict : t.count} cheer={counted && outcome === 'won'} />
      {#if remark}<p class="remark">{remark}</p>{/if}
      {#if view.occasion?.replay_of && you}
        <p class="remark">
          <Comparison original={view.occasion.replay_of} seat={you.seat} />
        </p>
      {/if}
      <p class="facts">
        {#if invite}<span>{invitations.code}: <b class="code">{spacedCode(invite)}</b></span>{/if}
        {#if ended?.rated && outcome}<NewRating game={ended} />{/if}
      </p>
    </div>
    {#if column}
      <Totals title={sheet.title} totals={sheet.totals} {sides} />
      {@render next()}
      <LongCount {sheet} {result} {sides} />
    {:else}
      {@render chairs()}
      <div class="paper"><Reckoning {sheet} {result} {sides} /></div>
    {/if}
    <!-- In both layouts, so that its sheet stays open through a zoom or a turn of the phone. -->
    <Proof {table} {update} deal={game.deal} />
    {@render (column ? chairs : next)()}
  </section>
</div>

<style>
  /*
   * It has a width where zoom or large text leaves the pad no room beside all else. A phone held sideways has a layout
   * of its own. The script measures this because its own media queries are not told when the browser's font changes.
   */
  .gauge {
    position: absolute;
    width: 0;
  }
  @media (--cramped) or ((--low) and ((--narrow) or (not (--short)))) {
    .gauge {
      width: 1px;
    }
  }
  .over {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 4.1rem 0.7rem 0.7rem;
    overflow: clip;
  }
  section {
    display: grid;
    animation: rise 0.3s ease-out;
  }
  .over section {
    grid-template: 'verdict' auto 'chairs' auto 'paper' minmax(5rem, 1fr) 'proof' auto 'next' auto / 100%;
    gap: 0.4rem;
    width: 30rem;
    max-width: 100%;
    max-height: 100%;
    padding: 0 0.7rem 0.8rem;
    font-size: clamp(var(--font-size-90), 2.25cqh, var(--font-size-120));
  }
  .verdict {
    margin-top: -0.9rem;
  }
  .over .verdict {
    grid-area: verdict;
  }
  .remark,
  .facts {
    margin: 0.7em 0 0;
    font-size: max(var(--font-size-81), 0.75em);
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 0.6em;
  }
  .facts:not(:has(*)) {
    display: none;
  }
  .code {
    color: var(--brass-light);
    user-select: all;
  }
  .over section > :global(.chairs) {
    grid-area: chairs;
  }
  .over section > :global(.proof) {
    grid-area: proof;
  }
  .paper {
    display: flex;
    grid-area: paper;
    flex-direction: column;
    min-height: 0;
  }
  .over .next {
    grid-area: next;
  }
  /* The whole result scrolls, under the table's bar, and no text is made smaller to fit. */
  .column {
    position: absolute;
    inset: var(--bar-height, 3.6rem) 0 0;
    padding: 1.1rem calc(0.9 * var(--gutter)) 0.9rem;
    overflow: hidden auto;
  }
  .column section {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    max-width: 30rem;
    margin: auto;
    padding: 0 calc(0.8 * var(--gutter)) 0.8rem;
  }
  .column :is(.remark, .facts) {
    margin-top: 0.6em;
    font-size: var(--font-size-90);
    line-height: 1.25;
  }
  /* The smallest phones still show a whole count. */
  @container stage (--stage-low) and (--stage-narrow) {
    .over {
      padding-bottom: 0.5rem;
    }
    .over section {
      gap: 0.25rem;
      padding-bottom: 0.6rem;
    }
    .over .verdict {
      font-size: 0.8em;
    }
    .remark,
    .facts {
      margin-top: 0.35em;
      line-height: 1.15;
    }
  }
  @container stage (--sideways) {
    .over section {
      grid-template:
        'verdict verdict' auto
        'paper chairs' 1fr
        'paper proof' auto
        'paper next' auto / minmax(0, 1.1fr) minmax(0, 1fr);
      gap: 0.9rem 1.4rem;
      width: 60rem;
      padding: 0 1.5rem 1.5rem;
      font-size: clamp(var(--font-size-90), min(3cqh, 1.8cqw), var(--font-size-135));
    }
    .paper {
      max-height: calc(100cqh - 10.5rem);
    }
  }
  @container stage (--short) {
    .over {
      padding-top: 3.6rem;
    }
    .over section {
      grid-template:
        'paper verdict' auto
        'paper chairs' 1fr
        'paper proof' auto
        'paper next' auto / minmax(0, 1fr) minmax(0, 1fr);
      gap: 0.2rem 0.7rem;
      padding: 0.5rem 0.6rem 0.6rem;
    }
    .over section:has(:global(.rating)) > :global(.chairs) {
      --name-wrap: nowrap;
    }
    .over .verdict {
      margin-top: -1.6rem;
      font-size: 0.8em;
    }
    .paper {
      max-height: calc(100cqh - 5.4rem);
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(1.5rem);
    }
  }
</style>
