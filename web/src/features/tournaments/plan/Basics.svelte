<!-- A tournament's name and start, and whether it recurs. -->
<script lang="ts" module>
  export interface Draft {
    name: string;
    timed: boolean;
    /** On the browser's wall clock. */
    time: string;
    weekly: boolean;
  }
</script>

<script lang="ts">
  import { tournamentPlan as t } from '../../../i18n/texts';
  import Choice from '../../../ui/Choice.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { wallClock } from './times';

  interface Props {
    draft: Draft;
    /** The time that it has already, which cannot be taken away. */
    set?: string;
    /** Between those of a series. Only the operator's can have other than seven. */
    days?: number;
  }

  let { draft = $bindable(), set, days = 7 }: Props = $props();
</script>

<label>
  {t.name}
  <input
    type="text"
    bind:value={draft.name}
    maxlength="40"
    autocomplete="off"
    required
    onfocus={(event) => event.currentTarget.select()}
  />
</label>
{#if !set}
  <Choice label={t.start} values={[false, true]} value={draft.timed} onchoose={(on) => (draft.timed = on)}>
    {#snippet face(on)}{on ? t.byClock : t.byButton}{/snippet}
  </Choice>
{/if}
{#if draft.timed}
  <label>
    {#if set}{t.time}{/if}
    <input
      type="datetime-local"
      aria-label={t.time}
      bind:value={draft.time}
      min={draft.time === set ? undefined : wallClock(Date.now())}
      required
    />
  </label>
  <Switch
    icon="again"
    label={t.every({ days })}
    note={t.weeklyNote[draft.weekly ? 'on' : 'off']}
    on={draft.weekly}
    onclick={() => (draft.weekly = !draft.weekly)}
  />
{/if}

<style>
  label {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.3rem;
    color: var(--brass-light);
    font: 700 var(--font-size-100) var(--font-display);
  }
  input[type='text'] {
    font-size: var(--font-size-125);
  }
  input[type='datetime-local'] {
    box-shadow: none;
    font: 700 var(--font-size-100) var(--font-text);
  }
  @media (--cramped) {
    input[type='datetime-local'] {
      padding-inline: 0.2rem;
      font-size: var(--font-size-88);
    }
  }
</style>
