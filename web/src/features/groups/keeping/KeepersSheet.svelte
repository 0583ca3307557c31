<!-- All that a keeper can change. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { groups as t } from '../../../i18n/texts';
  import type { Read } from '../../../net/read.svelte';
  import type { Group, Members } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { usualText } from '../usual';
  import { Draft } from './draft.svelte';
  import ReplaceLink from './ReplaceLink.svelte';
  import Roll from './Roll.svelte';
  import UsualGame from './UsualGame.svelte';
  import Wording from './Wording.svelte';

  const { group, list, onclose }: { group: Group; list: Read<Members>; onclose: () => void } = $props();
  const draft = new Draft(untrack(() => $state.snapshot(group.setup)));
  const unsaved = $derived(draft.differsFrom(group));
  let asking = $state(false);
  let choosing = $state(false);

  // A save that was on its way may settle the question.
  $effect(() => {
    if (asking && !unsaved) onclose();
  });
</script>

{#if asking}
  <Dialog title={t.unsavedTitle} holdsEdits onclose={() => (asking = false)}>
    <p>{t.unsaved}</p>
    {#snippet footer()}
      <Button kind="quiet" onclick={onclose}>{t.discard}</Button>
      <Button kind="gold" onclick={() => (asking = false)}>{t.keepEditing}</Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={t.manageTitle} holdsEdits onclose={() => (unsaved ? (asking = true) : onclose())}>
    <div>
      <Wording {group} {draft} />
      <Fold title={t.usualGame} note={usualText(group.setup)} bind:open={choosing}>
        <UsualGame {group} {draft} />
      </Fold>
      <Fold title={t.membersTitle}>
        <Loaded read={list} small>
          {#snippet children({ members })}<Roll {group} {members} />{/snippet}
        </Loaded>
      </Fold>
      <Fold title={t.link}><ReplaceLink group={group.id} why={t.replaceNote} /></Fold>
    </div>
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
  }
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }
</style>
