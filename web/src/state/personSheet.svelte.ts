import type { ChatLine, Player } from '../protocol';

/** Whom the person sheet is about, and where they were met. */
export interface Subject {
  player: Player;
  /** A table's id, or 'lobby'. */
  room: string;
  line?: ChatLine;
  /** A finished game, in place of a room. */
  game?: string;
}

class Sheet {
  subject = $state.raw<Subject | null>(null);
}

export const sheet = new Sheet();

export function showPerson(player: Player, room = 'lobby', line?: ChatLine, game?: string): void {
  sheet.subject = { player, room, line, game };
}
