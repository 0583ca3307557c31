<!-- Tells the others that the host has stepped out, and for how long their chair is kept. -->
<script lang="ts">
  import { gathering as t } from '../../i18n/texts';
  import type { ClockView } from '../../protocol';
  import { Countdown } from '../../state/countdown.svelte';

  const { name, clock }: { name: string; clock: ClockView } = $props();
  const left = new Countdown();
  const minutes = $derived(Math.max(1, Math.ceil((left.seconds ?? 0) / 60)));

  $effect.pre(() => {
    left.set(clock, false);
    return () => left.stop();
  });
</script>

{t.hostAway({ name, minutes })}
