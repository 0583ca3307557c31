<!-- For a member who waits apart from the others of their group: why, and the way there. -->
<script lang="ts">
  import { gathering as t, lobby } from '../../i18n/texts';
  import { readOwnGroups } from '../../state/ownGroups.svelte';
  import { isFree } from '../../ui/figures/chairs';

  const { group, table }: { group: string; table: string } = $props();
  const list = readOwnGroups();
  // A list from an earlier visit may show a table that has closed.
  const tables = $derived(list.fresh ? list.value?.groups.find(({ id }) => id === group)?.tables : undefined);
  const others = $derived(tables?.filter((each) => each.table !== table) ?? []);
  const roomy = $derived(
    others.find(({ chairs }) => chairs.some((chair) => isFree(chair) || chair.replaceable)),
  );
  const other = $derived(roomy ?? others[0]);
</script>

<div role="status">
  {#if other}
    <!-- To watch, in a tab of its own, so that they stay present at this table. -->
    <a class="note" href="/t/{other.table}#{other.key}" target={roomy ? undefined : '_blank'}>
      <span>{roomy ? t.otherHasRoom : t.othersFull({ count: others.length })}</span>
      <b>{roomy ? t.lookThere : lobby.watch}</b>
    </a>
  {/if}
</div>

<style>
  div {
    display: contents;
  }
  a {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0 0.5em;
    min-height: var(--touch);
    padding: 0.35rem 0.6rem;
    font-size: var(--font-size-88);
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
  }
  b {
    color: var(--cobalt);
    text-decoration: underline;
  }
</style>
