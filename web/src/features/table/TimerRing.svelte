<!-- The turn's time, draining around a portrait. -->
<script lang="ts">
  import { table as t } from '../../i18n/texts';
  import type { Countdown } from '../../state/countdown.svelte';

  const { clock }: { clock: Countdown } = $props();
</script>

<div class={{ urgent: clock.urgent }}>
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="45" class="track" />
    <circle r="45" pathLength="1" stroke-dasharray="{clock.share} 1" transform="rotate(-90)" />
  </svg>
  <span role="timer" aria-label={t.secondsLeft}>{clock.seconds}</span>
</div>

<style>
  div {
    --time: var(--calm);
    position: absolute;
    inset: -14%;
  }
  .urgent {
    --time: var(--urgent);
  }
  svg {
    display: block;
    overflow: visible;
    fill: none;
    stroke: var(--time);
    stroke-width: 8;
  }
  .track {
    stroke: var(--night);
    stroke-width: 12;
  }
  span {
    position: absolute;
    inset: var(--seconds-at, -0.35em -0.3em auto auto);
    width: 1.85em;
    border-radius: 50%;
    background: var(--time);
    box-shadow: 0 0 0 2px var(--night);
    color: var(--night);
    font: 800 0.85em/1.85 var(--font-text);
    text-align: center;
  }
  .urgent span {
    animation: throb 0.5s infinite alternate;
  }
  @keyframes throb {
    to {
      transform: scale(1.2);
    }
  }
  :global(.large-print) span {
    width: 1.55em;
    line-height: 1.55;
  }
</style>
