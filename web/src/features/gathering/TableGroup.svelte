<!-- The way from a table to its group: keep the table as one, join it, or open its page. -->
<script lang="ts">
  import { labelled } from '../../i18n/punctuation';
  import { groups as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { TableUpdate } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import { foundGroup } from '../../state/founding';
  import { readOwnGroups } from '../../state/ownGroups.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { isRemoved } from '../table/seating';
  import { mayKeep } from './keeping';

  const { update }: { update: TableUpdate } = $props();
  const { table: view, you } = $derived(update);
  let pressed = false;
  const list = readOwnGroups({ when: () => view.group, version: () => view.group, everyMs: undefined });
  const removed = $derived(isRemoved(view, session.player?.id));
  const group = $derived(list.value?.groups.find(({ id }) => id === view.group));
  const founding = new Action({ changes: ['/api/me/groups'], words: () => ({ muted: t.muted }) });

  async function keep() {
    const joins = !!view.group;
    pressed = true;
    if ((await founding.run(() => foundGroup(t.defaultName, view.id))) && joins) toast(t.joined);
  }

  /** The button that was pressed has given way to this link. */
  function takeFocus(link: HTMLElement) {
    if (pressed && document.activeElement === document.body) link.focus();
  }
</script>

{#if removed}
  <!-- The group would refuse them. -->
{:else if group}
  <!-- In a tab of its own, so that a seated player stays present at the table. -->
  <a
    class="table-group"
    href="/g/{group.id}"
    target={you ? '_blank' : undefined}
    aria-label={labelled(t.page, group.name)}
    {@attach takeFocus}
  >
    <Icon name="people" /><bdi>{group.name}</bdi>
  </a>
{:else if view.group ? you && list.fresh : mayKeep(update)}
  <button class="table-group" title={view.group ? undefined : t.keepWhy} onclick={keep}>
    <Icon name="people" />{view.group ? t.join : t.keep}
  </button>
{:else if view.group && you}
  <p class="table-group"><Icon name="people" />{t.groupsTable}</p>
{/if}

<style>
  .table-group {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 0;
    min-height: var(--touch);
    padding: 0.2rem calc(0.7 * var(--gutter));
    border-radius: var(--radius-button);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--brass-light);
    font-size: var(--font-size-90);
    font-weight: 800;
    line-height: 1.15;
    text-decoration: none;
  }
  a:hover,
  button:hover {
    filter: brightness(1.15);
  }
  bdi {
    overflow: hidden;
    line-height: 1.4;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
