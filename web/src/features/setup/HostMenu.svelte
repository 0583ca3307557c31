<script lang="ts">
  import { untrack } from 'svelte';
  import { setup as t } from '../../i18n/texts';
  import type { Setup, TableView } from '../../protocol';
  import { preferences } from '../../state/preferences.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { ScreenQuery } from '../../ui/theme/largeText.svelte';
  import { NARROW, SHORT } from '../../ui/theme/widths';
  import BluffSwitch from './BluffSwitch.svelte';
  import { withClock } from './clock';
  import LevelChoice from './LevelChoice.svelte';
  import LineUp from './LineUp.svelte';
  import { lineUpText } from './lineUpText';
  import { LINE_UPS, ONE_OPPONENT, resize, startingSetup } from './setup';
  import TableOptions from './TableOptions.svelte';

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
  /** None at a smaller table, from which each leads back to four seats. */
  const lineUp = $derived(options.seats === 4 ? computers : -1);
  const tooSmall = $derived(guests > others.length - computers);
  const action = $derived(
    computers === others.length ? t.start : table.phase === 'choosing' ? t.open : t.save,
  );

  const sideways = new ScreenQuery(`${SHORT} and (not ${NARROW})`);

  function chooseLineUp(count: number) {
    if (options.seats !== 4) resize(setup, 4);
    setup.others = [...LINE_UPS[count]];
  }
</script>

<Dialog title={t.title} wide={sideways.current} holdsEdits {onclose}>
  <div class={['menu', { sideways: sideways.current }]}>
    <div class="menu">
      <Choice label={t.lineUp} pictures values={[0, 1, 2, 3]} value={lineUp} onchoose={chooseLineUp}>
        {#snippet face(count)}
          <LineUp others={count === lineUp ? others : LINE_UPS[count]} level={options.level} />
          <span class="words">{lineUpText(LINE_UPS[count]).replace(', ', ',\n')}</span>
        {/snippet}
      </Choice>
      {#if options.seats !== 4}
        <div class="few">
          <LineUp {others} level={options.level} />
          <div class="menu">
            {#each options.seats === 2 ? [t.chairs.opposite] : [t.chairs.right, t.chairs.left] as label, chair (chair)}
              <Choice
                {label}
                values={['human', 'computer'] as const}
                value={others[chair]}
                onchoose={(kind) => (others[chair] = kind)}
              >
                {#snippet face(kind)}{t.kinds[kind]}{/snippet}
              </Choice>
            {/each}
          </div>
        </div>
      {/if}
    </div>
    <div class="menu">
      {#if computers === 2 && options.partners}
        <Choice
          label={t.friend}
          values={[true, false]}
          value={others[1] === 'human'}
          onchoose={(partner) => (setup.others = [...(partner ? LINE_UPS[2] : ONE_OPPONENT)])}
        >
          {#snippet face(partner)}{partner ? t.partner : t.opponent}{/snippet}
        </Choice>
      {/if}
      <LevelChoice
        level={options.level}
        faceless={sideways.current}
        onchoose={(level) => (options.level = level)}
      />
      <div class="rules">
        <BluffSwitch bind:on={options.bluff} />
        <TableOptions bind:setup />
      </div>
    </div>
  </div>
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
  .menu {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.9rem;
  }
  .sideways {
    grid-template-columns: minmax(0, 1.3fr) minmax(0, 1fr);
    align-items: start;
  }
  .sideways .menu {
    gap: 0.35rem;
  }
  .rules {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3rem;
    margin-top: -0.3rem;
  }
  .words {
    font-size: clamp(var(--font-size-70), 3.1vmin, var(--font-size-85));
    letter-spacing: -0.02em;
    white-space: pre;
  }
  .few {
    display: grid;
    grid-template-columns: 6.5rem 1fr;
    align-items: center;
    gap: 1rem;
  }
  p {
    width: 100%;
    color: var(--text-bad);
    font-weight: 700;
    text-align: center;
  }
  @media (--cramped) {
    .words {
      white-space: pre-line;
      font-size: var(--font-size-80);
    }
    .few {
      grid-template-columns: 100%;
      gap: 0.4rem;
    }
  }
</style>
