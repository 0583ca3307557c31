<!-- Lies over someone's portrait, and opens their sheet. There is none for oneself, who sits beside the cards. -->
<script lang="ts">
  import { people as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { ChatLine, Player } from '../../protocol';
  import { contacts } from '../../state/contacts.svelte';
  import { showPerson } from '../../state/personSheet.svelte';
  import { NO_NAME } from '../../ui/figures/chairs';
  import Mark from '../../ui/Mark.svelte';

  interface Props {
    player: Player | null;
    room?: string;
    /** A line has a button of its own too, which is the keyboard's way. */
    line?: ChatLine;
    game?: string;
  }

  const { player, room, line, game }: Props = $props();
</script>

{#if player && player.id !== session.player?.id && player.name !== NO_NAME}
  <button
    aria-label={t.about({ name: player.name })}
    aria-haspopup="dialog"
    aria-hidden={line && true}
    tabindex={line && -1}
    onclick={() => showPerson(player, room, line, game)}
  >
    {#if contacts.of(player.id)?.relation === 'asking'}<Mark />{/if}
  </button>
{/if}

<style>
  button {
    position: absolute;
    inset: min(0px, 50% - 22px);
    border-radius: 1.5em;
  }
</style>
