<!-- Our own deck: a large index in one of four colours, and the suit or a courtier in a tiled arch. -->
<script lang="ts">
  import { indexOf, isCourt, rankOf, suitOf } from '../../cards/cards';
  import Courtier from './Courtier.svelte';
  import { SIGNS } from './suits';

  const { card }: { card: string } = $props();
  const rank = $derived(rankOf(card));
  const { path, ink, wash } = $derived(SIGNS[suitOf(card)]);
  const ARCH =
    'M38 134V88C38 78 44 76 46 73C48 64 60 64 66 55C72 64 84 64 86 73C88 76 94 78 94 88V130Q94 134 90 134Z';
</script>

<svg viewBox="0 0 100 140" fill={ink} font-size="54">
  <path d={ARCH} fill={wash} stroke="#cfa64e" stroke-width="1.2" />
  {#if isCourt(card)}
    <g transform="translate(66 93.5) scale(.91)"><Courtier {rank} {ink} /></g>
  {:else}
    <path d={path} transform="translate(66 102) scale(2.1)" />
    <path d="M66 65l3 4.5-3 4.5-3-4.5Z" fill="#cfa64e" />
  {/if}
  {#if rank === 'T'}
    <text x="4" y="47" textLength="46" lengthAdjust="spacingAndGlyphs">{indexOf(card)}</text>
  {:else}
    <text x={rank === 'J' ? 10 : 6} y={'JQ'.includes(rank) ? 44 : 47}>{rank}</text>
  {/if}
  <path d={path} transform="translate(20 71) scale(1.35)" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }

  text {
    font-family: var(--font-display);
    font-weight: 700;
  }
</style>
