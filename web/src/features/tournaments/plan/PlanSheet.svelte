<!-- All that an organiser decides. Pressing Create at once gives a good evening. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { seasons, tournamentPlan as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import { newId } from '../../../net/ids';
  import type { EventPlan } from '../../../protocol';
  import Choice from '../../../ui/Choice.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { navigate } from '../../../ui/navigation/router.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import BluffSwitch from '../../setup/BluffSwitch.svelte';
  import RuleChoices from '../../setup/RuleChoices.svelte';
  import { STANDARD } from '../../setup/rules';
  import { rulesName } from '../../setup/summary';
  import Basics, { type Draft } from './Basics.svelte';
  import Counter from './Counter.svelte';
  import FormSheet from './FormSheet.svelte';
  import { durationText } from './summary';
  import { ownZone, soon, wallClock } from './times';

  /** With a `group`, it counts for that group's season. */
  const { group = null, onclose }: { group?: string | null; onclose: () => void } = $props();
  const ticket = newId();

  const plan = $state<Omit<EventPlan, 'name' | 'starts_at' | 'group'>>({
    ...STANDARD,
    rounds: 4,
    deals: 3,
    pairing: 'changing',
    listed: false,
  });
  let draft = $state<Draft>({
    name: t.usualName,
    // A group's members are told of an evening ahead of it.
    timed: untrack(() => !!group),
    time: wallClock(soon()),
    weekly: false,
  });
  let playing = $state(true);

  async function create() {
    const { name, timed, time, weekly } = draft;
    const body = { ...plan, name, group, starts_at: timed ? new Date(time).getTime() : null };
    // The same plan with the same ticket makes no second tournament.
    const { event } = await call('POST /api/events', {
      ticket,
      weekly: timed && weekly ? ownZone() : undefined,
      body,
    });
    // The tournament exists either way, and its page offers to join.
    if (playing) await Promise.allSettled([call('PUT /api/events/{event}/entry', { event })]);
    navigate(`/e/${event}`);
  }
</script>

<FormSheet title={group ? seasons.plan : t.organise} button={t.create} icon="trophy" send={create} {onclose}>
  <Basics bind:draft />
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
    <small>{t.listNote[plan.listed ? 'listed' : group ? 'group' : 'unlisted']}</small>
  </div>
  <BluffSwitch bind:on={plan.bluff} />
  <Fold title={t.houseRules} note={rulesName(plan)}>
    <RuleChoices options={plan} onchoose={(rules) => Object.assign(plan, rules)} />
  </Fold>
</FormSheet>

<style>
  .length {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem 0.8rem;
  }
  p {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    font-weight: 700;
    text-align: center;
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
  }
</style>
