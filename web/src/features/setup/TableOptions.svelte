<!-- The options that most hosts never need, folded away. -->
<script lang="ts">
  import { common, setup as t, tableTerms as terms } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { Setup } from '../../protocol';
  import Choice from '../../ui/Choice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { mayHaveNoClock, withClock } from './clock';
  import ClockSwitch from './ClockSwitch.svelte';
  import RuleChoices from './RuleChoices.svelte';
  import { resize } from './setup';
  import { summary } from './summary';

  const TURNS = [15, 30, 60] as const;

  interface Props {
    setup: Setup;
    choosesAccess: boolean;
    unfolded: boolean;
  }

  let { setup = $bindable(), choosesAccess, unfolded }: Props = $props();
  const { options } = $derived(setup);
  const played = $derived(withClock(setup, options.clock).options);
  const usualTurn = $derived(session.site?.turn_seconds ?? 30);
  const turns = $derived([...TURNS.filter((each) => each !== usualTurn), usualTurn].sort((a, b) => a - b));

  function chooseTurn(seconds: number) {
    options.turn_seconds = TURNS.find((each) => each === seconds && each !== usualTurn) ?? null;
  }
</script>

<details open={unfolded}>
  <summary>
    <Icon name="sliders" />
    <span><b>{t.more}</b> <small>{summary(played).join(' · ')}</small></span>
    <Icon name="down" />
  </summary>
  <div>
    <RuleChoices {options} onchoose={(rules) => Object.assign(options, rules)} />
    <Choice
      label={t.length}
      many
      values={[null, 51, 101, 121, 151, 201] as const}
      value={options.target}
      onchoose={(target) => (options.target = target)}
    >
      {#snippet face(target)}{target ?? common.oneDeal}{/snippet}
    </Choice>
    <Choice
      label={t.seats}
      values={[2, 3, 4] as const}
      value={options.seats}
      onchoose={(seats) => resize(setup, seats)}
    >
      {#snippet face(seats)}{seats}{/snippet}
    </Choice>
    {#if options.seats === 4}
      <Choice
        label={t.sides}
        values={[true, false]}
        value={options.partners}
        onchoose={(on) => (options.partners = on)}
      >
        {#snippet face(on)}{on ? t.partners : terms.alone}{/snippet}
      </Choice>
    {/if}
    {#if choosesAccess}
      <Choice
        label={t.access}
        values={[false, true]}
        value={options.private}
        onchoose={(on) => (options.private = on)}
      >
        {#snippet face(on)}{on ? t.invited : t.anyone}{/snippet}
      </Choice>
    {/if}
    {#if mayHaveNoClock(setup)}<ClockSwitch bind:clock={setup.options.clock} />{/if}
    {#if played.clock}
      <Choice label={t.turn} values={turns} value={options.turn_seconds ?? usualTurn} onchoose={chooseTurn}>
        {#snippet face(seconds)}{terms.seconds({ count: seconds })}{/snippet}
      </Choice>
    {/if}
  </div>
</details>

<style>
  details {
    border-radius: var(--radius-field);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: 3rem;
    padding: 0.3rem 0.8rem;
    border-radius: inherit;
    color: var(--brass-light);
    list-style: none;
    cursor: pointer;
  }
  [open] summary > :global(:last-child) {
    transform: rotate(180deg);
  }
  span {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }
  b {
    font-family: var(--font-display);
  }
  small {
    color: var(--text-soft);
    font-size: var(--font-size-85);
  }
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
    padding: 0.3rem calc(0.7 * var(--gutter)) 0.9rem;
  }
  @media (--cramped) {
    summary {
      gap: 0.2rem;
      padding-inline: var(--gutter);
    }
    summary > :global(svg:first-child) {
      display: none;
    }
  }
</style>
