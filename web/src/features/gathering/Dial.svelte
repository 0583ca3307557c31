<!-- The seconds until Play now keeps its promise of cards, in the middle of the table. -->
<script lang="ts">
  import { gathering as t } from '../../i18n/texts';
  import type { Countdown } from '../../state/countdown.svelte';

  const { clock }: { clock: Countdown } = $props();
</script>

<div role="timer">
  <svg viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="18" />
    <circle class="left" cx="20" cy="20" r="18" pathLength="1" stroke-dasharray="{clock.share} 1" />
  </svg>
  <span>{t.cardsIn}</span>
  <b>{Math.max(1, clock.seconds ?? 1)}</b>
</div>

<style>
  div {
    position: relative;
    display: grid;
    place-content: center;
    width: max(32cqmin, 5.4rem);
    aspect-ratio: 1;
    color: var(--brass-light);
    text-align: center;
  }
  svg {
    position: absolute;
    inset: 0;
    transform: rotate(-90deg);
    fill: var(--well-felt);
    stroke: var(--shade-40);
    stroke-width: 2;
  }
  .left {
    fill: none;
    stroke: var(--brass);
    stroke-linecap: round;
  }
  span,
  b {
    position: relative;
  }
  span {
    font-size: max(3.6cqmin, var(--font-size-75));
    font-weight: 800;
    line-height: 1.1;
  }
  b {
    font: 700 max(15cqmin, var(--font-size-230)) / 1 var(--font-display);
  }
</style>
