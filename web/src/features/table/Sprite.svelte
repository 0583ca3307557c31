<!-- A card's place on the screen. It glides whenever its pose changes. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { FLIGHT_MS } from './motion.svelte';
  import type { Entrance, Pose } from './poses';

  interface Props {
    pose: Pose;
    /** The width it is drawn at, if its pose may shrink it. */
    width?: number;
    layer: number;
    entrance?: Entrance;
    children: Snippet;
  }

  const { pose, width = pose.width, layer, entrance, children }: Props = $props();

  const transform = (to: Pose) =>
    `translate(${to.x}px, ${to.y}px) translate(-50%, -50%) rotate(${to.degrees}deg) scale(${to.width / width})`;

  function enter(element: HTMLElement) {
    if (!entrance || prefersReducedMotion.current) return;
    const { from, delay = 0 } = entrance;
    const waiting = { opacity: delay ? 0 : 1, transform: transform(from), offset: 0 };
    element.animate([waiting, { opacity: 1, offset: 0.05 }], {
      duration: FLIGHT_MS,
      delay,
      easing: 'cubic-bezier(0.2, 0.7, 0.3, 1)',
      fill: 'backwards',
    });
  }
</script>

<div
  style:width="{width}px"
  style:transform={transform(pose)}
  style:z-index={layer}
  {@attach (element) => untrack(() => enter(element))}
>
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: var(--radius-card);
    box-shadow: 0 0.15em 0.5em var(--shade-25);
    transition: transform 0.38s cubic-bezier(0.4, 0, 0.2, 1);
    pointer-events: none;
  }
</style>
