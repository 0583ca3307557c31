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
    min-height: 2.75rem;
    padding: 4px 1.1rem;
    border-radius: 1.375rem;
    background: var(--face);
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 0.4),
      inset 0 0 0 1px rgb(255 255 255 / 0.12),
      0 3px 0 var(--edge),
      0 6px 12px rgb(0 0 0 / 0.4);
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
    --edge: #7d5312;
    color: var(--ink);
  }
  .teal {
    --face: linear-gradient(#14807c, #0b5a5a);
    --edge: #053334;
  }
  .wood {
    --face: linear-gradient(#6b3d1f, #40220f);
    --edge: #1c0d05;
    color: var(--brass-light);
  }
  .danger {
    --face: linear-gradient(#c4402a, #962a19);
    --edge: #56150b;
  }
  .quiet {
    --face: rgb(0 0 0 / 0.22);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  .large {
    min-height: 3.5rem;
    padding: 4px 28px;
    border-radius: 1.75rem;
    font: 700 1.35rem/1.1 var(--font-display);
  }
  .round {
    flex: none;
    width: 2.75rem;
    height: 2.75rem;
    padding: 0;
    font-size: 1.1rem;
  }
</style>
