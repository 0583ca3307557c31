<script lang="ts">
  import { review as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import type { StoredDeal } from '../../protocol';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';

  const REFRESH_MS = 60_000;

  const { deal, seat }: { deal: StoredDeal; seat: number } = $props();
  // A daily deck is refused until its day is over, and only the site knows when that is.
  const today = read('GET /api/daily', { when: () => deal.daily, everyMs: REFRESH_MS });
  const tooSoon = $derived(!!deal.daily && !!today.value && deal.daily.day >= today.value.day);
  const unknown = $derived(!!deal.daily && !today.value && !today.failure);
</script>

<Button
  kind={tooSoon ? 'quiet' : 'teal'}
  icon={tooSoon ? 'clock' : 'play'}
  disabled={tooSoon || unknown}
  onclick={() => ask({ type: 'replay_deck', deal: deal.id, seat })}
>
  {tooSoon ? t.replayLater : t.replay}
</Button>
