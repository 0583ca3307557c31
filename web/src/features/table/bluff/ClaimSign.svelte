<!-- Who claims a pişti, and for how much, for as long as the answer is awaited. -->
<script lang="ts">
  import { cardName } from '../../../i18n/cards';
  import { spokenName } from '../../../ui/figures/chairs';
  import { LAYER, type Scene } from '../scene';
  import Sign from '../Sign.svelte';
  import type { OpenClaim } from './claims';
  import { t } from './texts';

  const { scene, claim }: { scene: Scene; claim: OpenClaim } = $props();
</script>

<p class="sr-only">
  {t.claims(spokenName(scene.view.chairs, claim.seat), cardName(claim.lone), claim.stake)}
</p>
<Sign {scene} seat={claim.seat} look="claim" layer={LAYER.words - 1} badge={String(claim.stake)}>
  <span lang="tr">Pişti?</span>
</Sign>
