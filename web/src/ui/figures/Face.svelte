<script lang="ts">
  import type { Player } from '../../protocol';
  import Medallion from './Medallion.svelte';
  import Person from './Person.svelte';

  const { player, here = false }: { player: Player; here?: boolean } = $props();
</script>

<span class={{ here }}>
  <Medallion><Person id={player.id} portrait={player.portrait} engine={player.engine} /></Medallion>
</span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
    width: var(--face-size, var(--touch));
  }
  .here::after {
    content: '';
    position: absolute;
    right: 0;
    bottom: 0;
    width: 26%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--present);
    box-shadow: 0 0 0 2px var(--navy);
  }
</style>
