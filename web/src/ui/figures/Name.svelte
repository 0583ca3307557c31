<script lang="ts">
  import type { ShownName } from './chairs';
  import EngineBadge from './EngineBadge.svelte';
  import Seal from './Seal.svelte';

  const {
    name,
    tag = '',
    verified = false,
    engine = false,
  }: Partial<ShownName> & { name: string } = $props();
</script>

<span>
  <bdi>{name}</bdi>{#if engine}<EngineBadge />{:else if verified}<Seal />{/if}{#if tag}<small>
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
    overflow-wrap: anywhere;
  }
  small {
    font-size: 0.85em;
    font-weight: 500;
  }
</style>
