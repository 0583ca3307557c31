<script lang="ts">
  import type { ChairView, Level } from '../../protocol';
  import { isFree } from './chairs';
  import Figure from './Figure.svelte';
  import Medallion from './Medallion.svelte';

  const { chair, level }: { chair: ChairView; level: Level } = $props();
</script>

{#if isFree(chair)}
  <Figure {chair} {level} />
{:else}
  <Medallion square={chair.kind === 'computer' || chair.held}><Figure {chair} {level} /></Medallion>
{/if}
