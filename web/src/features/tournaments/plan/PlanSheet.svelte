<!-- All that an organiser decides. Pressing Create at once gives a good evening. -->
<script lang="ts">
  import { tournamentPlan as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import { newId } from '../../../net/ids';
  import type { EventPlan } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { navigate } from '../../../ui/navigation/router.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import BluffSwitch from '../../setup/BluffSwitch.svelte';
  import RuleChoices from '../../setup/RuleChoices.svelte';
  import { STANDARD } from '../../setup/rules';
  import { rulesName } from '../../setup/summary';
  import Counter from './Counter.svelte';
  import { durationText } from './summary';

  const MINUTE_MS = 60_000;
  const HALF_HOUR_MS = 30 * MINUTE_MS;

  /** With a `group`, it counts for that group's season. */
  const { group = null, onclose }: { group?: string | null; onclose: () => void } = $props();
  const id = $props.id();
  const ticket = newId();

  /** As a `datetime-local` field holds it. */
  const wallClock = (at: number) =>
    new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

  const plan = $state<Omit<EventPlan, 'starts_at' | 'group'>>({
    ...STANDARD,
    name: t.usualName,
    rounds: 4,
    deals: 3,
    pairing: 'changing',
    listed: false,
  });
  let timed = $state(false);
  let time = $state(wallClock((Math.ceil(Date.now() / HALF_HOUR_MS) + 1) * HALF_HOUR_MS));
  let playing = $state(true);
  const creating = new Action({ inPlace: true, words: () => ({ list_full: t.tooMany }) });

  function create(submission: SubmitEvent) {
    submission.preventDefault();
    void creating.run(async () => {
      const body = { ...plan, group, starts_at: timed ? new Date(time).getTime() : null };
      // The same plan with the same ticket makes no second tournament.
      const { event } = await call('POST /api/events', { ticket, body });
      // The tournament exists either way, and its page offers to join.
      if (playing) await Promise.allSettled([call('PUT /api/events/{event}/entry', { event })]);
      navigate(`/e/${event}`);
    });
  }
</script>

<Dialog title={t.organise} holdsEdits {onclose}>
  <form {id} onsubmit={create}>
    <label>
      {t.name}
      <input
        type="text"
        bind:value={plan.name}
        maxlength="40"
        autocomplete="off"
        required
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
    <Choice label={t.start} values={[false, true]} value={timed} onchoose={(on) => (timed = on)}>
      {#snippet face(on)}{on ? t.byClock : t.byButton}{/snippet}
    </Choice>
    {#if timed}
      <input
        type="datetime-local"
        aria-label={t.time}
        bind:value={time}
        min={wallClock(Date.now())}
        required
      />
    {/if}
    <div class="length">
      <Counter label={t.rounds} most={12} bind:value={plan.rounds} />
      <Counter label={t.deals} most={6} bind:value={plan.deals} />
      <p><Icon name="clock" />{durationText(plan)}</p>
    </div>
    <Choice
      label={t.pairing}
      values={['changing', 'fixed'] as const}
      value={plan.pairing}
      onchoose={(pairing) => (plan.pairing = pairing)}
    >
      {#snippet face(pairing)}{t.pairings[pairing]}{/snippet}
    </Choice>
    <div>
      <Switch icon="person" label={t.playing} on={playing} onclick={() => (playing = !playing)} />
      <Switch icon="globe" label={t.list} on={plan.listed} onclick={() => (plan.listed = !plan.listed)} />
      <small>{t.listNote[plan.listed ? 'listed' : 'unlisted']}</small>
    </div>
    <BluffSwitch bind:on={plan.bluff} />
    <Fold title={t.houseRules} note={rulesName(plan)}>
      <RuleChoices options={plan} onchoose={(rules) => Object.assign(plan, rules)} />
    </Fold>
  </form>
  {#snippet footer()}
    {#if creating.problem}<p role="alert">{creating.problem}</p>{/if}
    <Button kind="gold" large icon="trophy" type="submit" form={id} disabled={creating.busy}>
      {t.create}
    </Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }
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
  .length {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem 0.8rem;
  }
  p {
    display: flex;
    flex-basis: 100%;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    font-weight: 700;
    text-align: center;
  }
  [role='alert'] {
    color: var(--text-bad);
  }
  small {
    display: block;
    margin-top: 0.3rem;
    color: var(--text-soft);
    line-height: 1.25;
  }
  @media (--cramped) {
    .length {
      grid-template-columns: 100%;
    }
    input[type='datetime-local'] {
      padding-inline: 0.2rem;
      font-size: var(--font-size-88);
    }
  }
</style>
