import { lineText } from '../../i18n/chat';
import { labelled } from '../../i18n/punctuation';
import { session } from '../../net/session.svelte';
import type { Chat, ChatLine } from '../../protocol';
import { playSound } from '../../state/sound/sounds.svelte';
import { announce } from '../../ui/announcements.svelte';

const SHOWN_MS = 4500;

/** What people have just said in the chat, shown beside their seats. */
export class Bubbles {
  /** By player id. */
  lines = $state<Record<string, ChatLine | undefined>>({});

  hear(line: ChatLine, chatOpen: boolean): void {
    const speaker = line.player.id;
    this.lines[speaker] = line;
    setTimeout(() => this.lines[speaker]?.id === line.id && delete this.lines[speaker], SHOWN_MS);
    if (speaker === session.player?.id) return;
    playSound('chat');
    // The open chat is a live region of its own.
    if (!chatOpen) announce(labelled(line.player.name, lineText(line)));
  }

  hush({ erased, erased_line }: Chat): void {
    if (erased && (!erased_line || this.lines[erased]?.id === erased_line)) delete this.lines[erased];
  }
}
