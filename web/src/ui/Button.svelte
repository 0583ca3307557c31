<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props extends HTMLButtonAttributes {
    /** Gold is the one thing to do next; quiet is for what few people need. */
    kind?: 'gold' | 'teal' | 'wood' | 'danger' | 'quiet';
    icon?: IconName;
    large?: boolean;
    /** An icon alone, in a circle: give it an `aria-label`. */
    round?: boolean;
  }

  const { kind = 'teal', icon, large = false, round = false, children, ...rest }: Props = $props();
</script>

<button type="button" title={rest['aria-label']} {...rest} class={[kind, { large, round }, rest.class]}>
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: var(--touch);
    padding: 4px calc(1.1 * var(--gutter));
    border-radius: var(--radius-button);
    background: var(--face);
    box-shadow:
      inset 0 1px 0 var(--shine-40),
      inset 0 0 0 1px var(--shine-13),
      0 3px 0 var(--edge),
      0 6px 12px var(--shade-40);
    color: var(--ivory);
    font-weight: 800;
    line-height: 1.15;
    transition: transform 0.1s;
  }
  button:enabled:hover {
    filter: brightness(1.1);
  }
  button:enabled:active {
    transform: translateY(2px);
  }
  button:disabled {
    opacity: 0.55;
  }
  .gold {
    --face: var(--gold);
    --edge: var(--brass-edge);
    color: var(--ink);
  }
  .teal {
    --face: var(--face-teal);
    --edge: var(--teal-edge);
  }
  .wood {
    --face: var(--face-wood);
    --edge: var(--night);
    color: var(--brass-light);
  }
  .danger {
    --face: var(--face-red);
    --edge: var(--red-edge);
  }
  .quiet {
    --face: var(--shade-25);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .large {
    min-height: 3.5rem;
    padding: 4px 28px;
    border-radius: var(--radius-pill);
    font: 700 var(--font-size-135) / 1.1 var(--font-display);
  }
  .round {
    flex: none;
    width: var(--touch);
    height: var(--touch);
    padding: 0;
    font-size: var(--font-size-110);
  }
  @media (--cramped) {
    button {
      gap: 0.3em;
    }
    .large {
      min-height: 3rem;
      padding-inline: var(--gutter);
    }
  }
</style>
