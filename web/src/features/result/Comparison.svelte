<!-- A replayed deck's margin, beside the same seat's in the original deal. -->
<script lang="ts">
  import { sideOf } from '../../cards/seats';
  import { signed } from '../../i18n/figures';
  import { result as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import type { SideScore } from '../../protocol';

  const { original, seat, sides }: { original: string; seat: number; sides: SideScore[] } = $props();
  const before = read('GET /api/deals/{deal}', { given: () => ({ deal: original }), lasting: true });

  /** The seat's side's points, minus the mean of the other sides'. */
  function margin(scores: SideScore[]): string {
    const own = scores[sideOf(seat, scores.length)].points;
    const others = scores.reduce((sum, { points }) => sum + points, -own);
    const lead = own - others / (scores.length - 1);
    return signed(lead, Number.isInteger(lead) ? 0 : 1);
  }
</script>

{t.marginNow({ margin: margin(sides) })}
{#if before.value}{t.marginBefore({ margin: margin(before.value.sides) })}{/if}
