<!-- What a seat's side has captured. -->
<script lang="ts">
  import { sideOf } from '../../../cards/seats';
  import { puzzles as t } from '../../../i18n/texts';
  import type { Puzzle } from '../../../protocol';
  import Icon from '../../../ui/Icon.svelte';

  const { puzzle, seat }: { puzzle: Puzzle; seat: number } = $props();
  const { cards, pistis } = $derived(puzzle.table.sides[sideOf(seat, puzzle.table.sides.length)]);
</script>

<span class="taken">
  {t.took({ count: cards })}
  {#if pistis.length}
    <span role="img" aria-label={t.pistis({ count: pistis.length })}>
      <Icon name="star" />{pistis.length}
    </span>
  {/if}
</span>

<style>
  .taken {
    white-space: nowrap;
  }
  .taken :global(svg) {
    width: 1em;
    color: var(--brass-light);
    vertical-align: -0.25em;
  }
</style>
