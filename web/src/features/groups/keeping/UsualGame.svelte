<!-- What a group's tables open with. -->
<script lang="ts">
  import { groups as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { Group } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import { withClock } from '../../setup/clock';
  import SetupChoices from '../../setup/SetupChoices.svelte';
  import type { Draft } from './draft.svelte';

  const { group, draft }: { group: Group; draft: Draft } = $props();
  const saving = new Action({ changes: ['/api/groups'] });

  async function save() {
    const setup = $state.snapshot(draft.setup);
    const body = { setup: withClock(setup, setup.options.clock) };
    if (!(await saving.run(() => call('PATCH /api/groups/{group}', { group: group.id, body })))) return;
    draft.noteSetupSaved(setup);
    toast(t.saved);
  }
</script>

<div>
  <SetupChoices bind:setup={draft.setup} ofGroup />
  <p>{t.usualNote}</p>
  <Button kind="gold" onclick={save}>{t.saveGame}</Button>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-88);
    line-height: 1.3;
  }
  /* The line-ups need the width that they have in the host's menu. */
  @media (--phone) {
    div {
      margin-inline: calc(-0.6 * var(--gutter));
    }
  }
</style>
