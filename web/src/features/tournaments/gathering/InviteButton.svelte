<script lang="ts">
  import type { EventView } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import ShareSheet from '../../invitations/ShareSheet.svelte';
  import { eventCode, eventLink } from './admission';
  import { t } from './texts';

  const { event, kind }: { event: EventView; kind?: 'quiet' } = $props();
  let sharing = $state(false);
</script>

<Button {kind} icon="share" onclick={() => (sharing = true)}>{t.invite}</Button>
{#if sharing}
  <ShareSheet
    link={eventLink(event)}
    code={eventCode(event)}
    message={t.message(event.plan.name)}
    note={t.linkNote}
    onclose={() => (sharing = false)}
  />
{/if}
