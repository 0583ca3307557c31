<!-- The arrow that runs anticlockwise around the pile and points at the seat in turn. -->
<script lang="ts">
  import type { Place } from '../../ui/figures/places';
  import Rosette from '../../ui/figures/Rosette.svelte';
  import At from './At.svelte';
  import type { Layout } from './layout';

  const { layout, place }: { layout: Layout; place: Place | null } = $props();

  // Only ever counts up, so that the arrow never takes the short way back.
  let wound = 0;
  const quarters = $derived.by(() => {
    if (place !== null) wound += (place - (wound % 4) + 4) % 4;
    return wound;
  });
</script>

<At point={layout.centre} width={layout.ring * 1.86}><Rosette /></At>
<At point={layout.centre} width={layout.ring * 2}>
  <svg
    class="arrow"
    viewBox="-50 -50 100 100"
    aria-hidden="true"
    data-place={place}
    style:transform="rotate({-90 * quarters}deg)"
    style:opacity={place === null || !layout.arrow ? 0 : 1}
  >
    <linearGradient id="arrow-tail" x1="0" y1="0" x2="0.8" y2="1">
      <stop offset="0" stop-color="#f0c562" stop-opacity="0" />
      <stop offset="0.75" stop-color="#f8d87e" />
    </linearGradient>
    <circle r="50" fill="none" stroke="#0003" stroke-width="5" />
    <path fill="url(#arrow-tail)" d="M-47-17A50 50 0 0 0 0 53v-6A47.5 47.5 0 0 1-47-17" />
    <g fill="none" stroke="#fbe6a6" stroke-width="1.2" stroke-linecap="round" opacity="0.55">
      {#each [-45, -90, -135, -180, -225] as degrees (degrees)}
        <path transform="rotate({degrees})" d="M-1.5 47.8l3 2.2-3 2.2" />
      {/each}
    </g>
    <path
      fill="#f8d87e"
      stroke="#4a2c08"
      stroke-width="0.8"
      stroke-linejoin="round"
      d="M0 63l-10-13h5.5v-5h9v5H10z"
    />
    <path fill="#c88a28" d="M0 62V45.4h4.1v5h5.1z" />
  </svg>
</At>

<style>
  svg {
    display: block;
    overflow: visible;
    transition:
      transform 0.5s cubic-bezier(0.4, 0, 0.2, 1),
      opacity 0.3s;
  }
</style>
