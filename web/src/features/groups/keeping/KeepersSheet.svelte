<!-- All that a keeper can change. -->
<script lang="ts">
  import { groups as t } from '../../../i18n/texts';
  import type { Read } from '../../../net/read.svelte';
  import type { Group, Members } from '../../../protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { summary } from '../../setup/summary';
  import ReplaceLink from './ReplaceLink.svelte';
  import Roll from './Roll.svelte';
  import UsualGame from './UsualGame.svelte';
  import Wording from './Wording.svelte';

  const { group, list, onclose }: { group: Group; list: Read<Members>; onclose: () => void } = $props();
</script>

<Dialog title={t.manageTitle} holdsEdits {onclose}>
  <div>
    <Wording {group} />
    <Fold title={t.usualGame} note={summary({ ...group.setup.options, private: false }).join(' · ')}>
      <UsualGame {group} />
    </Fold>
    <Fold title={t.membersTitle}>
      <Loaded read={list} small>
        {#snippet children({ members })}<Roll {group} {members} />{/snippet}
      </Loaded>
    </Fold>
    <Fold title={t.link}><ReplaceLink group={group.id} why={t.replaceNote} /></Fold>
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }
</style>
