<!-- Stands where a muted person would write. -->
<script lang="ts">
  import { sanctions as t } from '../../i18n/texts';
  import { RECHECK_MS, type Term } from '../../net/sanctions.svelte';
  import { readMe } from '../../state/me.svelte';
  import { timeLeft } from './durations';
  import Reason from './Reason.svelte';

  const { mute }: { mute: Term } = $props();

  // Those who only share a muted address are sent no notice when it is lifted.
  readMe(RECHECK_MS);
</script>

<p class="plate muted">
  {mute.network ? t.networkMuted : t.muted}
  <Reason reason={mute.reason} />
  <strong>{t.left({ time: timeLeft(mute.until) })}</strong>
</p>

<style>
  p {
    padding: 0.5rem 0.7rem;
    font-size: var(--font-size-88);
    line-height: 1.3;
    text-align: center;
  }
  strong {
    display: block;
    color: var(--brass-light);
  }
</style>
