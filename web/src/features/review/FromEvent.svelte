<!-- Which event's deck a deal was, and the way there. -->
<script lang="ts">
  import { review as t } from '../../i18n/texts';
  import { eventsApi } from '../../net/eventsApi';
  import type { EventDeck } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';

  const { deck }: { deck: EventDeck } = $props();
  const number = $derived(deck.number + 1);
</script>

<a class="link" href="/e/{deck.event}">
  <Icon name="trophy" />
  <span>
    {#await eventsApi.whole(deck.event)}
      {t.event} · {t.deck({ number })}
    {:then { event: { plan } }}
      <bdi>{plan.name}</bdi> · {t.round({ number: Math.ceil(number / plan.deals) })} · {t.deck({ number })}
    {:catch}
      {t.event} · {t.deck({ number })}
    {/await}
  </span>
</a>

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>
