<!-- Another name or time for a tournament that has not started, and the start or the end of its series. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tournamentPlan as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { EventView } from '../../../protocol';
  import Choice from '../../../ui/Choice.svelte';
  import Basics, { type Draft } from './Basics.svelte';
  import FormSheet from './FormSheet.svelte';
  import { ownZone, soon, wallClock } from './times';

  const props: { event: EventView; onclose: () => void } = $props();
  const { id: event, plan, every_days: days } = untrack(() => props.event);
  const set = plan.starts_at === null ? undefined : wallClock(plan.starts_at);
  let draft = $state<Draft>({
    name: plan.name,
    timed: !!set,
    time: set ?? wallClock(soon()),
    weekly: !!days,
  });
  let onward = $state(false);

  async function save() {
    const { name, timed, time, weekly } = draft;
    const [renamed, moved] = [name !== plan.name, timed && time !== set];
    // Only what was edited holds for later weeks. With no edit, all of this week's does.
    const whole = onward && !renamed && !moved;
    const body = {
      name: renamed || whole ? name : null,
      starts_at: moved ? new Date(time).getTime() : whole ? plan.starts_at : null,
      weekly: timed && weekly && !days ? ownZone() : null,
      onward,
    };
    await call('POST /api/events/{event}/changes', { event, body });
    if (days && !weekly) await call('POST /api/events/{event}/orders', { event, body: { kind: 'stop' } });
    props.onclose();
  }
</script>

<FormSheet title={t.change} button={t.save} send={save} onclose={props.onclose}>
  <Basics bind:draft {set} days={days ?? undefined} />
  {#if days && draft.weekly}
    <Choice label={t.scope} values={[false, true]} value={onward} onchoose={(on) => (onward = on)}>
      {#snippet face(on)}{on ? t.fromNowOn : t.thisTime}{/snippet}
    </Choice>
  {/if}
</FormSheet>
