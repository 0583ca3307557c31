<!-- Whoever is in a chair: a person, a computer, or nobody. -->
<script lang="ts">
  import type { ChairView, Level } from '../../protocol';
  import EmptyChair from './EmptyChair.svelte';
  import Person from './Person.svelte';

  import Robot from './Robot.svelte';

  const { chair, level }: { chair: ChairView; level: Level } = $props();
  const shape = $derived(
    chair.kind === 'computer' || chair.held ? 'computer' : chair.player ? 'person' : 'chair',
  );
</script>

<span data-figure={shape} class={{ away: shape === 'person' && chair.away }}>
  {#if shape === 'computer'}
    <Robot {level} computer={chair.computer} step={chair.step} />
  {:else if chair.player}
    <Person id={chair.player.id} portrait={chair.player.portrait} engine={chair.player.engine} />
  {:else}
    <EmptyChair inviting={false} />
  {/if}
</span>

<style>
  span {
    display: block;
    width: 100%;
  }
  .away {
    opacity: 0.55;
    filter: grayscale(1);
  }
</style>
