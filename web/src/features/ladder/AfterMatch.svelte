<!-- The way on from a match on the ladder: up to the next regular, or a rematch with this one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { gathering, ladder as t } from '../../i18n/texts';
  import type { GameResult, TableView } from '../../protocol';
  import { readMe } from '../../state/me.svelte';
  import { seating } from '../../state/seating.svelte';
  import Button from '../../ui/Button.svelte';
  import { regularName, stepAfter } from '../../ui/figures/ladder';
  import Robot from '../../ui/figures/Robot.svelte';
  import { noteStep } from '../offline/memory';
  import type { Table } from '../table/table.svelte';
  import { challenge, earnedStep, STEPS } from './climb';
  import RegularFace from './RegularFace.svelte';

  const RANK_EVERY_MS = 500;

  interface Props {
    table: Table;
    view: TableView;
    step: number;
    result: GameResult;
    /** The count has reached its winner. */
    counted: boolean;
  }

  const { table, view, step, result, counted }: Props = $props();
  const own = $derived(result.stints[view.host]);
  const earned = $derived(earnedStep(result, own));
  const next = $derived(stepAfter(step));

  const rematch = () => table.act({ type: 'ready', deal: view.game?.deal.id ?? null, terms: view.terms });

  // The club hears of the match a moment after the page does, and every screen should then have the new rank.
  const me = readMe(({ rank }) => (earned && !table.offline && rank < step ? RANK_EVERY_MS : undefined));
  onMount(() => {
    if (!table.offline) void me.refresh();
    else if (earned && own.player) noteStep(own.player.id, step);
  });
</script>

{#if earned && !next}
  <div class={['ovation', { early: !counted }]} data-mood={counted ? 'glad' : undefined}>
    {#each STEPS as each (each)}<span><Robot step={each} /></span>{/each}
  </div>
  <p class={['top', { early: !counted }]}>{t.topBeaten}</p>
{:else if own.outcome === 'won' && !earned}
  <p>{t.notEarned}</p>
{/if}
<div class="ways">
  {#if earned && !next}
    <Button kind="wood" round icon="again" aria-label={t.rematch} onclick={rematch} />
    <Button kind="gold" large icon="crown" onclick={() => table.leave()}>{t.toLadder}</Button>
  {:else}
    <Button kind="wood" round icon="door" aria-label={gathering.leave} onclick={() => table.leave()} />
    {#if earned && next}
      <Button kind="gold" large icon={seating.ladder ? 'clock' : undefined} onclick={() => challenge(next)}>
        {#if !seating.ladder}<span class="face"><RegularFace step={next} /></span>{/if}
        {t.meet({ name: regularName(next) })}
      </Button>
    {:else}
      <Button kind="gold" large icon="again" onclick={rematch}>{t.rematch}</Button>
    {/if}
  {/if}
</div>

<style>
  .ovation {
    display: flex;
    max-width: 24rem;
    margin: 0 auto 0.3rem;
    border-bottom: 0.2rem solid var(--brass);
    background: var(--shelf-light);
  }
  .ovation span {
    flex: 1;
    margin-bottom: -1px;
  }
  p {
    margin: 0 0 0.4rem;
    font-size: var(--font-size-88);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  .early {
    visibility: hidden;
  }
  @container stage (--short) {
    .ovation {
      display: none;
    }
  }
  .top {
    color: var(--brass-light);
  }
  .ways {
    display: flex;
    flex-wrap: wrap-reverse;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    font-size: var(--font-size-100);
  }
  .ways > :global(button.large) {
    flex: 1 1 8rem;
    min-height: 3.2rem;
    padding-inline: 0.5rem;
    font-size: var(--font-size-115);
  }
  .face {
    flex: none;
    width: 2.2rem;
  }
</style>
