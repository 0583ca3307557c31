<!-- What a group's tables open with. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { groups as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { Group } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import { withClock } from '../../setup/clock';
  import SetupChoices from '../../setup/SetupChoices.svelte';

  const { group }: { group: Group } = $props();
  let setup = $state(untrack(() => $state.snapshot(group.setup)));
  const saving = new Action({ changes: ['/api/groups'] });

  async function save() {
    const body = { setup: withClock($state.snapshot(setup), setup.options.clock) };
    if (await saving.run(() => call('PATCH /api/groups/{group}', { group: group.id, body }))) toast(t.saved);
  }
</script>

<div>
  <SetupChoices bind:setup ofGroup />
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
