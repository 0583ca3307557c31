<!-- Centres its content on a point of the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Spot } from './layout';

  interface Props {
    point: Spot;
    width?: number;
    layer?: number;
    children: Snippet;
  }

  const { point, width, layer, children }: Props = $props();
</script>

<div
  class={{ hidden: point.hidden }}
  style:--room={point.room && `${point.room}px`}
  style:left="{point.x}px"
  style:top="{point.y}px"
  style:width={width && `${width}px`}
  style:z-index={layer}
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    width: max-content;
    transform: translate(-50%, -50%);
  }
  /* A screen reader still has it. */
  .hidden:not(:has(:global(:focus-visible))) {
    opacity: 0;
    pointer-events: none;
  }
</style>
