<!-- A side's name, or its short form where the whole would be cut off, shrunk if need be. Screen readers get the whole. -->
<script lang="ts">
  import type { Side } from './sides';

  const LEAST_SCALE = 0.8;

  const { side }: { side: Side } = $props();

  let room = $state(0);
  let needed = $state(0);
  let neededShort = $state(0);
  const cramped = $derived(needed > room);
</script>

<span class={{ cramped }} title={side.name} bind:clientWidth={room}>
  <bdi class="whole" bind:offsetWidth={needed}>{side.name}</bdi>
  {#if cramped}
    <bdi
      class="short"
      aria-hidden="true"
      style:scale={neededShort > room ? room / neededShort : 1}
      bind:offsetWidth={neededShort}
    >
      {room >= needed * LEAST_SCALE ? side.name : side.shortName}
    </bdi>
  {/if}
</span>

<style>
  span,
  bdi {
    display: block;
  }
  span {
    overflow: hidden;
    text-align: center;
    white-space: nowrap;
  }
  bdi {
    width: fit-content;
    margin-inline: auto;
  }
  /* It keeps its width, which tells when it fits again. */
  .cramped .whole {
    height: 0;
    opacity: 0;
  }
  .short {
    transform-origin: left;
  }
</style>
