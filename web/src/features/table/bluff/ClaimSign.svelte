<!-- Who claims a pişti, and for how much, for as long as the answer is awaited. -->
<script lang="ts">
  import { cardName } from '../../../i18n/cards';
  import { bluff as t } from '../../../i18n/texts';
  import { spokenName } from '../../../ui/figures/chairs';
  import { LAYER, type Scene } from '../scene';
  import Sign from '../Sign.svelte';
  import type { OpenClaim } from './claims';

  const { scene, claim }: { scene: Scene; claim: OpenClaim } = $props();
</script>

<p class="sr-only">
  {t.claims({
    name: spokenName(scene.view.chairs, claim.seat),
    lone: cardName(claim.lone),
    stake: claim.stake,
  })}
</p>
<Sign {scene} seat={claim.seat} look="claim" layer={LAYER.words - 1} badge={String(claim.stake)}>
  <span lang="tr">Pişti?</span>
</Sign>
