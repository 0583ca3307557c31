<!-- All that can be chosen of a table. -->
<script lang="ts">
  import { setup as t } from '../../i18n/texts';
  import type { Setup } from '../../protocol';
  import Choice from '../../ui/Choice.svelte';
  import BluffSwitch from './BluffSwitch.svelte';
  import LevelChoice from './LevelChoice.svelte';
  import LineUp from './LineUp.svelte';
  import { lineUpText } from './lineUpText';
  import { LINE_UPS, ONE_OPPONENT, resize } from './setup';
  import TableOptions from './TableOptions.svelte';

  interface Props {
    setup: Setup;
    /** A group's table stays private. */
    ofGroup: boolean;
    /** It has only computers, and nobody can be let in. */
    offline?: boolean;
    sideways?: boolean;
  }

  let { setup = $bindable(), ofGroup, offline = false, sideways = false }: Props = $props();
  const { options, others } = $derived(setup);
  const computers = $derived(others.filter((kind) => kind === 'computer').length);
  /** None at a smaller table, from which each leads back to four seats. */
  const lineUp = $derived(options.seats === 4 ? computers : -1);

  function chooseLineUp(count: number) {
    if (options.seats !== 4) resize(setup, 4);
    setup.others = [...LINE_UPS[count]];
  }
</script>

<div class={['menu', { sideways: sideways && !offline }]}>
  {#if !offline}<div class="menu">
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
    </div>{/if}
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
    <LevelChoice level={options.level} faceless={sideways} onchoose={(level) => (options.level = level)} />
    <div class="rules">
      <BluffSwitch bind:on={options.bluff} />
      <TableOptions bind:setup choosesAccess={!ofGroup && !offline} unfolded={offline} />
    </div>
  </div>
</div>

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
