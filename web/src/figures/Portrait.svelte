<script lang="ts">
  import type { ChairView, Level } from '../protocol';
  import { isFree } from './chairs';
  import Figure from './Figure.svelte';
  import Medallion from './Medallion.svelte';
  import type { Place } from './places';

  const { chair, level, place }: { chair: ChairView; level: Level; place?: Place } = $props();
</script>

{#if isFree(chair)}
  <Figure {chair} {level} {place} />
{:else}
  <Medallion square={chair.kind === 'computer' || chair.held}><Figure {chair} {level} /></Medallion>
{/if}
