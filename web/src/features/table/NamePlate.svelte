<!-- A chair's name, and under it whatever the others should know about its holder. -->
<script lang="ts">
  import { common, table as t } from '../../i18n/texts';
  import type { TableView } from '../../protocol';
  import { roundOf } from '../../state/occasion';
  import { seatName } from '../../ui/figures/chairs';
  import { TOP_STEP } from '../../ui/figures/ladder';
  import Name from '../../ui/figures/Name.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';

  interface Props {
    view: TableView;
    seat: number;
    lit?: boolean;
    /** Says "You", where the reader's own name would be cut short. */
    you?: boolean;
  }

  const { view, seat, lit = false, you = false }: Props = $props();

  const state = $derived.by((): [IconName | null, string] | undefined => {
    const { kind, held, left, away, player, step } = view.chairs[seat];
    if (kind === 'computer')
      return ['robot', step ? `${step}/${TOP_STEP}` : common.levels[view.options.level]];
    // A tournament keeps a chair for someone who may not have come yet. The word fills the plate.
    if (away && !held && roundOf(view)) return [null, t.expected];
    // The reader's own plate is small, and a note beside it says as much.
    if (held) return you ? undefined : ['robot', left ? t.left : t.standIn];
    if (away) return ['moon', t.away];
    return player?.engine ? [null, common.engine] : undefined;
  });
</script>

<span class={['plate', { lit }]}>
  <Name {...you ? { name: common.you } : seatName(view.chairs, seat)} />
  {#if state}<span class="state">
      {#if state[0]}<Icon name={state[0]} />{/if}{state[1]}
    </span>{/if}
</span>

<style>
  .plate {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    min-width: 2.8em;
    max-width: 100%;
    padding: 0.2em var(--name-padding, 0.5em);
    font-size: 0.78em;
    font-weight: 800;
    line-height: 1.2;
  }
  .state {
    display: flex;
    align-items: center;
    gap: 0.2em;
    color: var(--brass-light);
    font-size: 0.94em;
    font-weight: 600;
  }
  .lit {
    background: var(--gold);
  }
  .lit,
  .lit .state {
    color: var(--ink);
  }
  :global(.large-print .board) {
    .plate {
      padding: 0.12em 0.25em;
      line-height: 1.12;
    }
    .plate :global(small) {
      font-size: 0.6em;
    }
    .state {
      font-size: 0.8em;
      white-space: nowrap;
    }
    /* The portrait is already a machine's. */
    .state > :global(svg) {
      display: none;
    }
  }
</style>
