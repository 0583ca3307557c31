<!-- A finished tournament once more, with the same options. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tournamentPlan as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { EventUpdate } from '../../../protocol';
  import { navigate } from '../../../ui/navigation/router.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import Basics, { type Draft } from './Basics.svelte';
  import FormSheet from './FormSheet.svelte';
  import { ownZone, soon, wallClock, weekAfter } from './times';

  const { update, onclose }: { update: EventUpdate; onclose: () => void } = $props();
  const { event: last, you } = untrack(() => update);
  const { starts_at: start } = last.plan;
  let draft = $state<Draft>({
    name: last.plan.name,
    timed: start !== null,
    time: wallClock(start === null ? soon() : weekAfter(start)),
    weekly: false,
  });
  let playing = $state(!!you.state);

  async function create() {
    const { name, timed, time, weekly } = draft;
    const body = {
      name,
      starts_at: timed ? new Date(time).getTime() : null,
      weekly: timed && weekly ? ownZone() : null,
    };
    const { event } = await call('POST /api/events/{event}/again', { event: last.id, body });
    // The tournament exists either way, and its page offers to join.
    if (playing) await Promise.allSettled([call('PUT /api/events/{event}/entry', { event })]);
    navigate(`/e/${event}`);
  }
</script>

<FormSheet title={t.again} button={t.create} icon="trophy" send={create} {onclose}>
  <p>{t.againNote}</p>
  <Basics bind:draft />
  <Switch icon="person" label={t.playing} on={playing} onclick={() => (playing = !playing)} />
</FormSheet>
