<!-- A word above the pile, whose cards must stay readable, with whose it is and its points. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../../i18n/texts';
  import { seatName } from '../../ui/figures/chairs';
  import Name from '../../ui/figures/Name.svelte';
  import At from './At.svelte';
  import type { Scene } from './scene';

  interface Props {
    scene: Scene;
    seat: number;
    /** A claim stays. The others are stamped, and fade. */
    look: 'claim' | 'scored' | 'caught' | 'believed' | 'conceded';
    layer: number;
    badge: string;
    children: Snippet;
  }

  const { scene, seat, look, layer, badge, children }: Props = $props();
  const { sign, ring, print } = $derived(scene.layout);
  const whose = $derived(seat === scene.you?.seat ? { name: common.you } : seatName(scene.view.chairs, seat));
</script>

<div class="sign" aria-hidden="true" style:font-size="{print ? print.text * 0.9 : ring / 5}px">
  <At point={sign} {layer}>
    <div class={['word', look, { stamp: look !== 'claim' }]}>
      <span class="plate"><Name {...whose} /></span>
      {@render children()}<b>{badge}</b>
    </div>
  </At>
</div>

<style>
  .sign {
    pointer-events: none;
  }
  .word {
    --light: var(--coral);
    --dark: var(--red-dark);
    --shade: var(--red-edge);
    padding: 0.04em 0.42em 0.14em;
    border-radius: 0.3em;
    background: var(--weave), linear-gradient(var(--light), var(--dark));
    box-shadow:
      inset 0 0 0 0.06em var(--dark),
      inset 0 0 0 0.09em var(--brass-light),
      0 0 0 0.05em var(--brass),
      0 0.2em 0.5em var(--shade-65);
    color: var(--ivory);
    font: 700 2.9em/1.25 var(--font-display);
    text-shadow: 0 0.05em 0 var(--shade);
    text-transform: uppercase;
  }
  .stamp {
    transform: rotate(-7deg);
    animation: stamp 1.5s;
  }
  .claim,
  .caught {
    --light: var(--cobalt-light);
    --dark: var(--cobalt-dark);
    --shade: var(--navy);
  }
  .claim {
    font-size: 1.7em;
    animation: ask 0.35s ease-out;
  }
  .caught {
    font-size: 2.2em;
  }
  .believed {
    --light: var(--teal);
    --dark: var(--teal-dark);
    --shade: var(--teal-edge);
    font-size: 1.9em;
  }
  .conceded {
    --light: var(--steel);
    --dark: var(--steel-dark);
    --shade: var(--navy-edge);
    box-shadow:
      0 0 0 0.05em var(--steel-light),
      0 0.2em 0.5em var(--shade-65);
    color: var(--steel-pale);
    font-size: 2.3em;
  }
  .plate {
    position: absolute;
    bottom: 88%;
    left: 50%;
    display: flex;
    width: max-content;
    max-width: 11em;
    padding: 0.1em 0.7em;
    font: 800 max(var(--font-size-81), 0.36em) / 1.3 var(--font-text);
    text-shadow: none;
    text-transform: none;
    transform: translateX(-50%);
  }
  b {
    position: absolute;
    right: -0.9em;
    bottom: -0.9em;
    width: 2.4em;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: var(--shadow);
    color: var(--ink);
    font-size: max(var(--font-size-75), 0.42em);
    line-height: 2.4;
    text-align: center;
    text-shadow: none;
  }
  .claim b,
  .believed b {
    right: -1.7em;
    bottom: -0.6em;
  }
  @keyframes ask {
    from {
      opacity: 0;
      transform: translateY(0.6em) scale(0.6);
    }
  }
  @keyframes stamp {
    0% {
      opacity: 0;
      transform: rotate(-20deg) scale(2.8);
    }
    11% {
      opacity: 1;
      transform: rotate(-7deg) scale(0.92);
    }
    18%,
    86% {
      opacity: 1;
      transform: rotate(-7deg);
    }
    100% {
      opacity: 0;
      transform: rotate(-7deg) scale(1.1);
    }
  }
  /* The longest word, which would push its badge off the screen. */
  :global(.large-print) .caught {
    font-size: 1.8em;
  }
  :global(.large-print) .plate {
    max-width: 7em;
    font-size: var(--name-size);
  }
  :global(.large-print) b {
    width: 1.8em;
    font-size: var(--name-size);
    line-height: 1.8;
  }
  :global(.large-print) .stamp b {
    right: -0.5em;
    width: 2.3em;
  }
</style>
