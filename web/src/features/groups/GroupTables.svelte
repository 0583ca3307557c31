<!-- A group's tables, and the one thing to do there: join the group, or sit down. -->
<script lang="ts">
  import { groups as t, lobby } from '../../i18n/texts';
  import { call } from '../../net/api';
  import type { Group } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import { ask } from '../../state/requests';
  import { seat } from '../../state/seat.svelte';
  import { announce } from '../../ui/announcements.svelte';
  import Button from '../../ui/Button.svelte';
  import { gradually } from '../../ui/gradually.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import TableFromAbove from './TableFromAbove.svelte';
  import { usualText } from './usual';

  const { group }: { group: Group } = $props();
  const { tables, setup } = $derived(group);
  const own = $derived(tables.find(({ table }) => table === seat.state?.table));
  const drawn = gradually(() => tables.length);
  const joining = new Action({ changes: ['/api/groups', '/api/me/groups'] });

  async function join() {
    const given = { group: group.id, 'Pisti-Key': group.key };
    if (await joining.run(() => call('PUT /api/groups/{group}/membership', given))) announce(t.joined);
  }

  function press(event: MouseEvent) {
    // The second half of a double press on "Join" would sit down.
    if (event.detail > 1) return;
    if (!group.role) void join();
    else if (own) navigate(`/t/${own.table}#${own.key}`);
    else ask({ type: 'sit_with_group', group: group.id });
  }
</script>

<ul aria-label={lobby.tables} class={{ several: tables.length > 1 }}>
  {#each tables.slice(0, drawn.rows) as table (table.table)}
    <TableFromAbove {table} {setup} />
  {:else}
    <TableFromAbove {setup} />
  {/each}
</ul>
<div>
  <Button kind="gold" large icon={group.role ? 'play' : 'people'} onclick={press}>
    {!group.role ? t.join : own ? lobby.goBack : t.sitDown}
  </Button>
  <p>{group.role ? usualText(setup) : t.joinNote}</p>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: min(clamp(13rem, 36dvh, 19rem), 100% - 0.5rem);
    justify-content: center;
    gap: 0.8rem 0.6rem;
  }
  /* The button stays near, however many tables there are. */
  .several {
    grid-template-columns: none;
    grid-auto-columns: min(12rem, 100% - 0.5rem);
    grid-auto-flow: column;
    justify-content: safe center;
    padding: 0.3rem 0.4rem 0.6rem;
    overflow: auto hidden;
  }
  div {
    display: grid;
    grid-template-columns: min(20rem, 100%);
    justify-content: center;
    gap: 0.6rem;
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-88);
    line-height: 1.3;
    text-align: center;
  }
</style>
