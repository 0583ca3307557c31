<!-- The result's headline on a ribbon, with confetti for a win. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  const COLOURS = ['brass-light', 'coral', 'turquoise', 'cup-gold', 'cup-blue'];
  const LONG_TEXT = 16;

  const { text, cheer }: { text: string; cheer: boolean } = $props();
</script>

{#key text}
  <div class={['ribbon', { cheer, long: text.length > LONG_TEXT }]}>
    <h2>
      {#if cheer}<Icon name="crown" />{/if}
      <bdi>{text}</bdi>
    </h2>
    {#if cheer}
      {#each { length: 36 }, piece}
        <i
          style:--x="{((piece * 37) % 41) - 20}em"
          style:--y="{6 + ((piece * 13) % 17)}em"
          style:animation-delay="{(piece % 6) * 50}ms"
          style:background="var(--{COLOURS[piece % COLOURS.length]})"
        ></i>
      {/each}
    {/if}
  </div>
{/key}

<style>
  .ribbon {
    --face: var(--face-red);
    --fold: var(--red-edge);
    position: relative;
    z-index: 1;
    width: fit-content;
    min-width: min(12em, 100% - 3em);
    max-width: calc(100% - 3em);
    margin: auto;
    filter: drop-shadow(0 0.2em 0.3em var(--shade-50));
    animation: unfurl 0.35s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .cheer {
    --face: var(--gold);
    --fold: var(--brass-dark);
    color: var(--ink);
  }
  .ribbon::before {
    content: '';
    position: absolute;
    inset: 0.55em -1.5em -0.35em;
    z-index: -1;
    background: var(--fold);
    clip-path: polygon(
      0 0,
      100% 0,
      calc(100% - 0.8em) 50%,
      100% 100%,
      calc(100% - 2.5em) 100%,
      50% 0,
      2.5em 100%,
      0 100%,
      0.8em 50%
    );
  }
  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    padding: 0.2em 0.9em 0.25em;
    border-radius: 0.15em;
    background: var(--face);
    box-shadow: inset 0 0 0 2px var(--line-strong);
    font-size: 1.7em;
  }
  .long h2 {
    font-size: 1.15em;
  }
  h2 :global(svg) {
    font-size: 0.75em;
  }
  bdi {
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 0.5em;
    height: 0.8em;
    opacity: 0;
    animation: confetti 1.8s cubic-bezier(0.15, 0.6, 0.5, 1);
    pointer-events: none;
  }
  @media (--cramped) {
    .ribbon {
      width: auto;
      max-width: none;
    }
    .ribbon::before {
      inset-inline: -0.6em;
    }
    h2 {
      padding-inline: 0.3em;
      font-size: 1.3em;
    }
    .long h2 {
      font-size: 1.05em;
    }
    .long h2 :global(svg) {
      display: none;
    }
  }
  @keyframes unfurl {
    from {
      opacity: 0;
      transform: scale(0.6);
    }
  }
  @keyframes confetti {
    0%,
    70% {
      opacity: 1;
    }
    100% {
      transform: translate(var(--x), var(--y)) rotate3d(1, 1, 1, 900deg);
    }
  }
</style>
