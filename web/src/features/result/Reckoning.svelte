<!-- What is written on the pad: the count, under the believed cards, which nobody else has seen until now. -->
<script lang="ts">
  import type { DealResult, GameView, TableUpdate } from '../../protocol';
  import { roundOf } from '../../state/occasion';
  import type { Side } from '../table/sides';
  import Claims from './Claims.svelte';
  import Count from './Count.svelte';
  import Pad from './Pad.svelte';

  interface Props {
    update: TableUpdate;
    game: GameView;
    result: DealResult;
    sides: Side[];
  }

  const { update, game, result, sides }: Props = $props();
  const { target } = $derived((game.result ?? update.table).options);
  const round = $derived(roundOf(update.table));
</script>

<Pad>
  <Claims record={result.record} {sides} challenged={false} />
  <Count
    score={game.result ?? game}
    {result}
    {sides}
    {target}
    match={!!target || (!!round && round.deals > 1)}
  />
  <Claims record={result.record} {sides} challenged />
</Pad>
