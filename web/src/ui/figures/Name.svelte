<script lang="ts">
  import Fitted from '../Fitted.svelte';
  import type { ShownName } from './chairs';
  import EngineBadge from './EngineBadge.svelte';
  import Seal from './Seal.svelte';

  interface Props extends Partial<ShownName> {
    name: string;
    /** Wraps and shrinks to show the whole name, where it would be cut short. */
    whole?: boolean;
  }

  const { name, tag = '', verified = false, engine = false, whole = false }: Props = $props();
</script>

<span>
  {#if whole}<Fitted text={name} />{:else}<bdi>{name}</bdi>{/if}{#if engine}<EngineBadge
    />{:else if verified}<Seal />{/if}{#if tag}<small>
      {tag}
    </small>{/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: baseline;
    gap: 0.2em;
    min-width: 0;
    max-width: 100%;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: var(--name-wrap, nowrap);
  }
  small {
    font-size: 0.85em;
    font-weight: 500;
  }
</style>
