<script lang="ts">
  import { language } from '../../i18n';
  import { tournament as t } from '../../i18n/texts';
  import { addressOf } from '../../net/api';
  import type { EventView } from '../../protocol';
  import Icon from '../../ui/Icon.svelte';

  const { event }: { event: EventView } = $props();
</script>

{#if event.plan.starts_at !== null}
  <a
    class="plate"
    href={addressOf('GET /api/events/{event}/calendar.ics', { event: event.id, lang: language.current })}
    download
  >
    <Icon name="calendar" />{event.called_off ? t.fromCalendar : t.toCalendar}
  </a>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.4em;
    width: fit-content;
    min-height: var(--touch);
    margin-inline: auto;
    padding: 0.3em 1em;
    font-size: var(--font-size-90);
    font-weight: 700;
    text-decoration: none;
  }
</style>
