<!-- What is written on the pad: the count, under the believed cards, which nobody else has seen until now. -->
<script lang="ts">
  import type { DealResult } from '../../protocol';
  import type { Side } from '../table/sides';
  import Claims from './Claims.svelte';
  import Count from './Count.svelte';
  import Pad from './Pad.svelte';
  import type { Sheet } from './sheet';

  const { sheet, result, sides }: { sheet: Sheet; result: DealResult; sides: Side[] } = $props();
</script>

<Pad>
  <Claims record={result.record} {sides} challenged={false} />
  <Count {sheet} {result} {sides} />
  <Claims record={result.record} {sides} challenged />
</Pad>
