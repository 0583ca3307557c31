<!-- Which event's deck a deal was, and the way there. -->
<script lang="ts">
  import { review as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import type { EventDeck } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';

  const { deck }: { deck: EventDeck } = $props();
  const number = $derived(deck.number + 1);
  const tournament = read('GET /api/events/{event}', { given: () => ({ event: deck.event }), lasting: true });
  const plan = $derived(tournament.value?.event.plan);
</script>

<a class="link" href="/e/{deck.event}">
  <Icon name="trophy" />
  <span>
    {#if plan}
      <bdi>{plan.name}</bdi> · {t.round({ number: Math.ceil(number / plan.deals) })} · {t.deck({ number })}
    {:else}
      {t.event} · {t.deck({ number })}
    {/if}
  </span>
</a>

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>
