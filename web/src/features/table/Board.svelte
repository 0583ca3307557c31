<!-- A deal in play. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { table as t } from '../../i18n/texts';
  import { dailyDeckOf, ladderStepOf, roundOf } from '../../state/occasion';
  import { playSound } from '../../state/sound/sounds.svelte';
  import Button from '../../ui/Button.svelte';
  import Felt from '../../ui/figures/Felt.svelte';
  import { lowerToasts } from '../../ui/toasts.svelte';
  import At from './At.svelte';
  import ClaimSign from './bluff/ClaimSign.svelte';
  import { coach } from './coach/coach';
  import Hand from './Hand.svelte';
  import Heap from './Heap.svelte';
  import HiddenHand from './HiddenHand.svelte';
  import Questions from './narration/Questions.svelte';
  import Pile from './Pile.svelte';
  import PistiStamp from './PistiStamp.svelte';
  import Prompt from './Prompt.svelte';
  import { LAYER, type Scene } from './scene';
  import Seat from './Seat.svelte';
  import Stock from './Stock.svelte';
  import type { Table } from './table.svelte';
  import Tray from './Tray.svelte';
  import TurnArrow from './TurnArrow.svelte';

  interface Props {
    table: Table;
    scene: Scene;
    /** The result lies over it. */
    covered: boolean;
    /** The height of what the table is saying. */
    words: number;
  }

  let { table, scene, covered, words = $bindable() }: Props = $props();
  const { layout, deal, view, you } = $derived(scene);
  const { motion, clock } = $derived(table);
  const lesson = $derived(view.guided && you ? coach(deal, you, table.moves.figures) : undefined);

  const unaided = $derived(view.game?.rated || dailyDeckOf(view) || roundOf(view) || ladderStepOf(view));
  const paced = $derived(!!you && table.alone && !view.guided);

  $effect(() => (covered ? undefined : lowerToasts(layout.toasts)));

  $effect(() => {
    if (table.moves.myTurn && clock.urgent && clock.seconds) untrack(() => playSound('tick'));
  });
</script>

<div
  class={['board', { paced: paced && layout.upright }]}
  style:font-size="{16 * layout.scale}px"
  data-ply={deal.plays.length}
  inert={covered}
>
  <div
    class="table"
    style:left="{layout.felt.left}px"
    style:top="{layout.felt.top}px"
    style:width="{layout.felt.width}px"
    style:height="{layout.felt.height}px"
  >
    <Felt radius="{layout.corner}px" rim={layout.print ? '0.5em' : layout.upright ? '0.95em' : '1.15em'} />
    <span class="line" style:border-radius="calc({layout.corner}px - 1.7em)"></span>
  </div>

  {#if !covered}
    {#key deal.id}
      <TurnArrow {layout} place={deal.turn === null ? null : scene.place(deal.turn)} />
      {#if you}<Hand {table} {scene} {you} only={lesson?.card} best={lesson?.best} />{/if}
      <Pile {table} {scene} />
      {#if table.moves.claim}<ClaimSign {scene} claim={table.moves.claim} />{/if}
      <Prompt {table} {scene} {lesson} bind:height={words} />
      {#if table.narrator.now}<Questions {table} now={table.narrator.now} />{/if}
      {#if table.alone && !unaided && !lesson?.card}
        <At point={layout.hint} layer={LAYER.seat}>
          <Button
            class="hint"
            round
            icon="hint"
            aria-label={t.hint}
            disabled={!table.moves.myTurn}
            onclick={() => table.moves.askHint()}
          />
        </At>
      {/if}
      {#if you && paced && layout.pace}
        <At point={layout.pace} layer={LAYER.seat}>
          <Button
            class="pace"
            kind={you.quick ? 'gold' : 'wood'}
            round
            icon="quick"
            aria-label={t.quick}
            aria-pressed={you.quick}
            onclick={() => table.setPace(!you.quick)}
          />
        </At>
      {/if}
      {#each view.chairs, seat}
        {#if seat !== you?.seat}<HiddenHand {scene} {motion} {seat} />{/if}
        <Seat {table} {scene} {seat} />
      {/each}
      <Stock {scene} {motion} />
      {#each scene.sides as side (side.index)}<Heap {scene} {motion} {side} />{/each}
      {#if motion.tray}<Tray {scene} {motion} />{/if}
      {#if motion.stamp}
        {#key motion.stamp}<PistiStamp {scene} stamp={motion.stamp} />{/key}
      {/if}
    {/key}
  {/if}
</div>

<style>
  .board {
    --advised: 0 0 0 0.25em var(--amber), 0 0 1.6em 0.3em var(--amber);
    position: absolute;
    inset: 0;
    overflow: clip;
    isolation: isolate;
    user-select: none;
  }
  /* From the top seat's portrait to the button in the corner. */
  .paced {
    --top-name-room: calc(50cqw - 2.25em - 32px - var(--touch) / 2);
  }
  .table,
  .line {
    position: absolute;
  }
  /* A layer of its own, so that moving cards never have its textures painted again. */
  .table {
    will-change: transform;
  }
  .board :global(button.hint) {
    width: max(var(--touch-fixed), 2.3em);
    height: max(var(--touch-fixed), 2.3em);
    border-radius: 50%;
    outline-offset: 4px;
    box-shadow:
      0 0 0 2px var(--brass),
      0 3px 8px var(--shade-65);
    color: var(--brass-light);
    font-size: 1.05em;
  }
  .board :global(button.pace) {
    font-size: var(--font-size-100);
  }
  /* A damask of tiles, woven faintly into the cloth. */
  .line::before {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: var(--tile) center / 3.6em;
    filter: grayscale(1) invert(1);
    mask: radial-gradient(closest-side, transparent 45%, var(--black));
    opacity: 0.075;
  }
  .line {
    inset: 1.7em;
    border: 3px double var(--line-faint);
  }
  /* The table has its own measure, where the page's could be too large for it. */
  :global(.large-print) {
    .board {
      --advised: 0 0 0 0.2em var(--amber);
      --touch: var(--touch-fixed);
      --gutter: 0.5em;
      overflow-wrap: normal;
    }
    .board :global(button.hint) {
      width: var(--bar-button);
      height: var(--bar-button);
    }
    .line {
      border: 0;
    }
  }
</style>
