<!-- A coffeehouse chair with a rush seat. Unlike the table it is seen from the front, as the figures are. -->
<script lang="ts">
  const { inviting = true }: { inviting?: boolean } = $props();
</script>

<svg viewBox="0 0 64 64" aria-hidden="true" stroke-linecap="round" stroke-linejoin="round">
  <g fill="none">
    <path stroke="#241105" stroke-width="6.5" d="M19 56V17c0-17 26-17 26 0v39M15 45l-2 15M49 45l2 15" />
    <path stroke="#8a4f22" stroke-width="4" d="M19 56V40M45 56V40" />
    <path stroke="#241105" stroke-width="4.5" d="M26 36V19c0-9 12-9 12 0v17" />
    <path stroke="#d0934f" stroke-width="2.4" d="M26 36V19c0-9 12-9 12 0v17" />
    <path stroke="#d0934f" stroke-width="4" d="M19 38V17c0-17 26-17 26 0v21M15 45l-2 15M49 45l2 15" />
    <path stroke="#f5cd8e" d="M18.4 30V17c0-8 6-12 12-13" />
  </g>
  <path fill="#9a5d2c" stroke="#241105" stroke-width="1.3" d="M18 33h28l7 10v4q-21 5-42 0v-4z" />
  <path fill={inviting ? '#f7dfa4' : '#a98650'} d="M19 34h26l6.5 9q-19.5 4.5-39 0z" />
  <path fill="none" stroke="#b98c42" stroke-width=".8" d="M19 34l32 9M45 34l-32 9M32 34v11M16 38.5h32" />
  {#if inviting}
    <circle cx="32" cy="21" r="9.5" fill="#0f7f78" stroke="#fbe6a6" stroke-width="1.6" />
    <path stroke="#fff" stroke-width="2.8" d="M32 16.5v9M27.5 21h9" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
