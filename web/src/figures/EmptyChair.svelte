<!-- A bentwood chair from above, with its back away from the table. -->
<script lang="ts">
  import type { Place } from './places';

  const { place, inviting = true }: { place: Place; inviting?: boolean } = $props();
</script>

<svg viewBox="0 0 64 64" aria-hidden="true">
  <g transform="rotate({-90 * place} 32 32)" fill="none" stroke-linecap="round">
    <circle cx="32" cy="29" r="20" fill="#6e3e1c" stroke="#241105" />
    <circle cx="32" cy="29" r="16" fill={inviting ? '#ecd29a' : '#9c7a48'} />
    <circle cx="32" cy="29" r="14" stroke="#a8782f" stroke-width="2" stroke-dasharray="0 3.14" />
    <path stroke="#3a1d0b" stroke-width="3" d="M15 40l-5 4M24 47l-3 8M40 47l3 8M49 40l5 4M32 49v8" />
    <path stroke="#241105" stroke-width="8" d="M6 35a26.5 26.5 0 0 0 52 0" />
    <path stroke="#9a5d2c" stroke-width="6" d="M6 35a26.5 26.5 0 0 0 52 0" />
    <path stroke="#cf9455" stroke-width="1.5" d="M7 35a25.5 25.5 0 0 0 50 0" />
    {#if inviting}<path stroke="#0b5a5a" stroke-width="4.5" d="M32 21.5v15M24.5 29h15" />{/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
