<!-- How a replayed deck ended the first time, with the same seat's side first. -->
<script lang="ts">
  import { sideOf } from '../../cards/seats';
  import { result as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';

  const { original, seat }: { original: string; seat: number } = $props();
  const before = read('GET /api/deals/{deal}', { given: () => ({ deal: original }), lasting: true });
  const points = $derived(
    before.value?.sides.map((_, step, sides) => sides[sideOf(seat + step, sides.length)].points),
  );
</script>

<!-- Its line is kept, so that nothing moves when it comes. -->
{points ? t.firstTime({ score: points.join('\u00a0– ') }) : '\u00a0'}
