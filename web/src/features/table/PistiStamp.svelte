<script lang="ts">
  import { bluff as t } from '../../i18n/texts';
  import At from './At.svelte';
  import type { Stamp } from './motion.svelte';
  import { LAYER, type Scene } from './scene';
  import Sign from './Sign.svelte';

  const SPARKS = 22;
  const COLOURS = ['brass-light', 'coral', 'turquoise', 'cup-gold', 'white'];

  const { scene, stamp }: { scene: Scene; stamp: Stamp } = $props();
  const { centre, ring } = $derived(scene.layout);
  const { seat, bonus, conceded, kind } = $derived(stamp);
  const look = $derived(
    kind === 'believed' ? kind : conceded ? 'conceded' : kind === 'caught' ? kind : 'scored',
  );
</script>

<div class="burst" aria-hidden="true" style:font-size="{ring / 5}px">
  {#if !conceded && kind !== 'believed'}
    <At point={centre} width={ring * 5} layer={LAYER.pile - 1}><div class="rays"></div></At>
    <At point={centre} layer={LAYER.stamp}>
      {#each { length: SPARKS }, spark}
        <i
          style:--angle="{(spark * 360) / SPARKS}deg"
          style:--reach="{8 + ((spark * 7) % 5) * 1.4}em"
          style:background="var(--{COLOURS[spark % COLOURS.length]})"
        ></i>
      {/each}
    </At>
  {/if}
</div>
<Sign {scene} {seat} {look} layer={LAYER.stamp} badge="+{bonus}">
  {#if kind === 'caught'}
    {t.stamps.caught}
  {:else if kind === 'believed'}
    <span lang="tr">Pişti</span><em>{t.stamps.believed}</em>
  {:else}
    <span lang="tr">Pişti!</span>{#if kind === 'doubled'}<small>×2</small>{/if}
  {/if}
</Sign>

<style>
  .burst {
    pointer-events: none;
  }
  .rays {
    aspect-ratio: 1;
    background: repeating-conic-gradient(var(--glow-85) 0 7deg, var(--glow-20) 7deg 20deg);
    mask: radial-gradient(closest-side, var(--black) 25%, transparent);
    opacity: 0;
    animation: rays 1.5s ease-out;
  }
  i {
    position: absolute;
    width: 1.1em;
    height: 1.1em;
    clip-path: polygon(50% 0, 63% 37%, 100% 50%, 63% 63%, 50% 100%, 37% 63%, 0 50%, 37% 37%);
    opacity: 0;
    animation: spark 1.2s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  em {
    display: block;
    margin: -0.2em 0 0.2em;
    font: 800 max(var(--font-size-75), 0.4em) / 1.2 var(--font-text);
    text-align: center;
    text-transform: none;
  }
  small {
    margin-left: 0.15em;
    font-size: 0.6em;
    vertical-align: 0.3em;
  }
  @keyframes rays {
    0% {
      transform: scale(0.3);
    }
    15%,
    60% {
      opacity: 1;
    }
    100% {
      transform: rotate(-30deg) scale(1.15);
    }
  }
  @keyframes spark {
    0% {
      opacity: 1;
      transform: rotate(var(--angle)) translateX(3.5em) scale(0.4);
    }
    75% {
      opacity: 1;
    }
    100% {
      transform: rotate(var(--angle)) translateX(var(--reach)) rotate(140deg) scale(1.2);
    }
  }
  /* They would fly over the names. */
  :global(.large-print) i {
    display: none;
  }
</style>
