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
    width: var(--face-size, 2.75rem);
  }
  .here::after {
    content: '';
    position: absolute;
    right: 0;
    bottom: 0;
    width: 26%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: #4be3a4;
    box-shadow: 0 0 0 2px #0c1c38;
  }
</style>
