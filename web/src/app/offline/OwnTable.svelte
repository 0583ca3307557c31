<!-- The host's whole menu, for which the offline screen has no empty table. -->
<script lang="ts">
  import { withClock } from '../../features/setup/clock';
  import { lastAgainstComputers, rememberSetup } from '../../features/setup/setup';
  import SetupChoices from '../../features/setup/SetupChoices.svelte';
  import { setup as t } from '../../i18n/texts';
  import { preferences } from '../../state/preferences.svelte';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  let setup = $state(withClock(lastAgainstComputers(), preferences.clock));

  function start() {
    const chosen = $state.snapshot(setup);
    rememberSetup(chosen);
    onclose();
    ask({ type: 'open', setup: chosen });
  }
</script>

<Dialog title={t.title} holdsEdits {onclose}>
  <SetupChoices bind:setup ofGroup={false} offline />
  {#snippet footer()}<Button kind="gold" large onclick={start}>{t.start}</Button>{/snippet}
</Dialog>
