<!-- A portrait and a name, with some words beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { moderation as t } from '../../i18n/texts';
  import type { Player } from '../../protocol';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Person from '../../ui/figures/Person.svelte';

  const { player, children }: { player: Player; children?: Snippet } = $props();
</script>

<div class="who">
  <span>
    <Medallion><Person id={player.id} portrait={player.portrait} engine={player.engine} /></Medallion>
  </span>
  <div>
    <b><Name name={player.name || t.deleted} verified={player.verified} engine={player.engine} whole /></b>
    <small>{@render children?.()}</small>
  </div>
</div>

<style>
  .who {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem;
  }
  b {
    font: 700 var(--font-size-115) / 1.2 var(--font-display);
  }
  small {
    display: block;
    font-size: var(--font-size-85);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  @media (--cramped) {
    .who {
      grid-template-columns: 100%;
      gap: 0.2rem;
    }
    span {
      width: 2.75rem;
    }
  }
</style>
