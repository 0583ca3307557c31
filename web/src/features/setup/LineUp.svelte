<!-- A little picture of the table, with the host at the bottom. -->
<script lang="ts">
  import { session } from '../../net/session.svelte';
  import type { ChairKind, Level } from '../../protocol';
  import Felt from '../../ui/figures/Felt.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import { OUTWARD, placeOf } from '../../ui/figures/places';
  import Robot from '../../ui/figures/Robot.svelte';

  const GUESTS = ['01010001', '02000302', '00020403'];

  const { others, level }: { others: ChairKind[]; level: Level } = $props();
  const faces = $derived([session.player?.id ?? GUESTS[0], ...GUESTS]);
</script>

<span class="picture">
  <span class="top"><Felt rim="4px" /></span>
  {#each ['human', ...others] as kind, seat (seat)}
    {const { x, y } = $derived(OUTWARD[placeOf(seat, others.length + 1)])}
    <span class="sitter" style:left="{30 + 30 * x}%" style:top="{29 + 30 * y}%">
      {#if kind === 'human'}<Person
          id={faces[seat]}
          portrait={seat ? null : session.player?.portrait}
        />{:else}<Robot {level} />{/if}
    </span>
  {/each}
</span>

<style>
  .picture {
    position: relative;
    display: block;
    width: 100%;
    max-width: min(7rem, 20dvh);
    aspect-ratio: 1;
  }
  .top {
    position: absolute;
    inset: 19%;
  }
  .sitter {
    position: absolute;
    width: 40%;
    filter: drop-shadow(0 1px 1px var(--shade-65));
  }
</style>
