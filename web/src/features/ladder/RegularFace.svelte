<script lang="ts">
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Robot from '../../ui/figures/Robot.svelte';

  const { step }: { step: number } = $props();
</script>

<Medallion square><Robot {step} /></Medallion>
