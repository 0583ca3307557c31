<!-- The lobby's strip of a member's groups. Its height is `--card-height`, which the lobby has kept for it. -->
<script lang="ts">
  import { groups as t, shell } from '../../i18n/texts';
  import type { OwnGroup } from '../../protocol';
  import GroupCard from './GroupCard.svelte';
  import { foremost } from './tables';

  const MOST = 3;

  /** Until it is `fresh`, the list is from an earlier visit, and does not settle the order. */
  const { groups, fresh }: { groups: OwnGroup[]; fresh: boolean } = $props();

  let onShow: string[] = [];
  const shown = $derived.by(() => {
    const chosen = foremost(groups, MOST, onShow);
    if (fresh) onShow = chosen.map(({ id }) => id);
    return chosen;
  });
  const others = $derived(groups.length - shown.length);
</script>

<ul aria-label={shell.groups} class={{ several: groups.length > 1 }}>
  {#each shown as group (group.id)}<GroupCard {group} />{/each}
  {#if others}
    <li><a class="plate" href="/groups" aria-label={t.others({ count: others })}>+{others}</a></li>
  {/if}
</ul>

<style>
  /* The padding is for the cards' shadows, which a scrolling strip would cut. */
  ul {
    display: flex;
    justify-content: safe center;
    gap: 0.7rem;
    margin: -0.5rem -0.5rem -1.2rem;
    padding: 0.5rem 0.7rem 1.2rem;
    overflow: auto hidden;
    scrollbar-width: none;
  }
  ul > :global(.group) {
    flex: 0 1 23rem;
    min-width: 0;
  }
  /* The next one shows at the edge. */
  .several > :global(.group) {
    min-width: min(17rem, 88%);
  }
  a {
    display: grid;
    place-items: center;
    width: 3.2rem;
    height: 100%;
    font-weight: 800;
    text-decoration: none;
  }
</style>
