<script lang="ts">
  import { untrack } from 'svelte';
  import { setup as t } from '../../i18n/texts';
  import { OFFLINE_TABLE } from '../../net/offline.svelte';
  import type { Setup, TableView } from '../../protocol';
  import { preferences } from '../../state/preferences.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { ScreenQuery } from '../../ui/theme/largeText.svelte';
  import { NARROW, SHORT } from '../../ui/theme/widths';
  import { withClock } from './clock';
  import { startingSetup } from './setup';
  import SetupChoices from './SetupChoices.svelte';

  const WARN_FROM_SECONDS = 20;

  interface Props {
    table: TableView;
    /** How many others need a chair. */
    guests: number;
    /** Until the host loses the chair. */
    seconds: number | null;
    onchoose: (setup: Setup) => void;
    onclose: () => void;
  }

  const { table, guests, seconds, onchoose, onclose }: Props = $props();
  let setup = $state(untrack(() => startingSetup(table)));
  // It is only a wish until the line-up is known.
  untrack(() => {
    if (table.phase === 'choosing') setup.options.clock = preferences.clock;
  });
  const { options, others } = $derived(setup);
  const computers = $derived(others.filter((kind) => kind === 'computer').length);
  const tooSmall = $derived(guests > others.length - computers);
  const action = $derived(
    computers === others.length ? t.start : table.phase === 'choosing' ? t.open : t.save,
  );

  const sideways = new ScreenQuery(`${SHORT} and (not ${NARROW})`);
</script>

<Dialog title={t.title} wide={sideways.current} holdsEdits {onclose}>
  <SetupChoices
    bind:setup
    ofGroup={!!table.group}
    offline={table.id === OFFLINE_TABLE}
    sideways={sideways.current}
  />
  {#snippet footer()}
    {#if table.phase === 'choosing' && seconds !== null && seconds <= WARN_FROM_SECONDS}
      <p>{t.timeLeft({ seconds })}</p>
    {/if}
    {#if tooSmall}<p role="alert">{t.tooSmall({ guests })}</p>{/if}
    <Button
      kind="gold"
      large
      disabled={tooSmall}
      onclick={() => onchoose(withClock($state.snapshot(setup), options.clock))}
    >
      {action}
    </Button>
  {/snippet}
</Dialog>

<style>
  p {
    width: 100%;
    color: var(--text-bad);
    font-weight: 700;
    text-align: center;
  }
</style>
