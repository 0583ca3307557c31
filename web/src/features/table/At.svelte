<!-- Centres its content on a point of the table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from './layout';

  interface Props {
    point: Point;
    width?: number;
    layer?: number;
    children: Snippet;
  }

  const { point, width, layer, children }: Props = $props();
</script>

<div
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
</style>
