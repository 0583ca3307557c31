<script lang="ts">
  import { chat as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import type { ChatRoom } from './room.svelte';

  const { room }: { room: ChatRoom } = $props();
</script>

<Button
  id="chat-button"
  kind="wood"
  round
  icon="chat"
  aria-label={room.unread ? t.unread({ count: room.unread }) : t.chat}
  aria-expanded={room.open}
  onclick={room.toggle}
>
  {#if room.unread}<span class="unread">{Math.min(room.unread, 99)}</span>{/if}
</Button>

<style>
  .unread {
    position: absolute;
    top: -4px;
    right: -4px;
    min-width: 1.6em;
    padding: 0 0.3em;
    border-radius: var(--radius-tile);
    background: var(--red);
    box-shadow: 0 0 0 2px var(--ivory);
    color: var(--white);
    font-size: 0.73em;
    line-height: 1.6;
  }
</style>
