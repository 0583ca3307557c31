<script lang="ts">
  import { tournamentEntry as t } from '../../../i18n/texts';
  import type { EventView } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import ShareSheet from '../../invitations/ShareSheet.svelte';
  import { eventCode, eventLink } from './admission';

  const { event, kind }: { event: EventView; kind?: 'quiet' } = $props();
  let sharing = $state(false);
</script>

<Button {kind} icon="share" onclick={() => (sharing = true)}>{t.invite}</Button>
{#if sharing}
  <ShareSheet
    link={eventLink(event)}
    code={eventCode(event)}
    message={t.message({ name: event.plan.name })}
    note={t.linkNote}
    onclose={() => (sharing = false)}
  />
{/if}
