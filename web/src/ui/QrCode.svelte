<script lang="ts">
  import { encode } from 'uqr';
  import { invitations as t } from '../i18n/texts';

  const { link }: { link: string } = $props();
  const { size, data } = $derived(encode(link, { ecc: 'M', border: 4 }));
  const squares = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label={t.qr} shape-rendering="crispEdges">
  <path d={squares.join('')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: var(--ink);
  }
</style>
