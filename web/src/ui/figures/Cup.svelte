<!-- Gold, silver or bronze for the first three places, and a tile's blue for the rest. -->
<script lang="ts">
  const METALS = ['var(--cup-gold)', 'var(--cup-silver)', 'var(--cup-bronze)'];

  interface Props {
    /** Written on its base. */
    rank: number;
    metal?: string;
    dull?: boolean;
  }

  const { rank, metal = METALS[rank - 1] ?? 'var(--cup-blue)', dull = false }: Props = $props();
</script>

<svg viewBox="0 0 48 60" aria-hidden="true" style:color={metal}>
  <path class="line" d="M12 9H4c0 10 4 15 11 16M36 9h8c0 10-4 15-11 16" />
  <path d="M10 3h28v12c0 10-5 16-11 18v7c0 3 3 5 7 6H14c4-1 7-3 7-6v-7c-6-2-11-8-11-18z" />
  <path class={['line', { shine: !dull }]} d="M15 7v8c0 5 1 9 4 12" />
  <rect x="8" y="46" width="32" height="13.5" rx="2" />
  <text x="24" y="57" font-size="11">{rank}</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    fill: currentColor;
  }
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
  }
  .shine {
    stroke: var(--shine-60);
  }
  rect {
    fill: var(--walnut-dark);
    stroke: currentColor;
  }
  text {
    fill: var(--brass-light);
    font-family: var(--font-text);
    font-weight: 800;
    text-anchor: middle;
  }
</style>
