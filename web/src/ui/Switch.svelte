<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  interface Props {
    icon: IconName;
    label: string;
    /** A line under the label, which is not part of the switch's name. */
    note?: string;
    on: boolean;
    onclick: () => void;
  }

  const { icon, label, note, on, onclick }: Props = $props();
  const id = $props.id();
</script>

<button type="button" role="switch" aria-checked={on} aria-describedby={note && id} class={{ on }} {onclick}>
  <Icon name={icon} /><span>
    {label}{#if note}<small {id} aria-hidden="true">{note}</small>{/if}
  </span><i></i>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    min-height: var(--touch);
    font-weight: 700;
    line-height: 1.15;
    text-align: left;
  }
  span {
    flex: 1;
  }
  small {
    display: block;
    color: var(--text-soft);
    font-size: var(--font-size-80);
    font-weight: 500;
  }
  i {
    flex: none;
    width: 3rem;
    padding: 0.2rem;
    border-radius: var(--radius-tile);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  i::before {
    content: '';
    display: block;
    width: 1.3rem;
    height: 1.3rem;
    border-radius: 50%;
    background: var(--ivory);
    box-shadow: 0 1px 3px var(--shade-65);
    transition: transform 0.15s;
  }
  .on i {
    background: var(--gold);
  }
  .on i::before {
    transform: translateX(1.3rem);
  }
  @media (--cramped) {
    button {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0.2rem 0.4rem;
      padding-block: 0.35rem;
    }
    button > :global(svg) {
      display: none;
    }
    span {
      display: contents;
    }
    small {
      grid-area: 2 / 1 / auto / -1;
    }
  }
</style>
