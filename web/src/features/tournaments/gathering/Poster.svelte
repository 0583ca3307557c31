<!-- The way in, large enough to scan across a room. -->
<script lang="ts">
  import { invitations } from '../../../i18n/texts';
  import type { EventView } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import { copyText } from '../../../ui/clipboard';
  import QrCode from '../../../ui/QrCode.svelte';
  import { eventCode, eventLink } from './admission';
  import InviteButton from './InviteButton.svelte';

  const { event }: { event: EventView } = $props();
  const link = $derived(eventLink(event));
</script>

<div class="poster">
  <div class="note"><QrCode {link} /></div>
  <div class="ways">
    <p><small>{invitations.code}</small><b class="code">{eventCode(event)}</b></p>
    <InviteButton {event} />
    <Button kind="quiet" onclick={() => copyText(link)}>{invitations.copyLink}</Button>
  </div>
</div>

<style>
  .poster {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(8.2rem, 1fr);
    justify-self: center;
    width: min(22rem, 100%);
    align-items: center;
    gap: 0.8rem;
  }
  .ways {
    display: grid;
    gap: 0.5rem;
    font-size: var(--font-size-90);
  }
  .ways > :global(button) {
    padding-inline: 0.5rem;
  }
  p {
    display: grid;
    text-align: center;
  }
  b {
    color: var(--brass-light);
    font: 800 clamp(var(--font-size-140), 4vw, var(--font-size-220)) / 1.1 var(--font-text);
    white-space: nowrap;
  }
  @media (--cramped) {
    .poster {
      grid-template-columns: 100%;
    }
  }
</style>
