import { messages } from '../i18n';
import type { ChairView, Player } from '../protocol';

/** Computers are named after what stands on the coffeehouse's stove. */
const COMPUTERS = ['Cezve', 'Fincan', 'Demlik', 'Semaver'];

const t = messages({
  en: { empty: 'Empty chair', computer: (name: string) => `${name} (computer)` },
  tr: { empty: 'Boş sandalye', computer: (name) => `${name} (bilgisayar)` },
});

export function isFree(chair: ChairView): boolean {
  return chair.kind === 'human' && !chair.player;
}

/** The player's name, with the start of their id if one of the `others` goes by it too. */
export function nameAmong(player: Player, others: (Player | null)[]): { name: string; tag: string } {
  const same = (name: string) => name.localeCompare(player.name, 'en', { sensitivity: 'base' }) === 0;
  const shared = others.some((other) => other && other.id !== player.id && same(other.name));
  return { name: player.name, tag: shared ? `#${player.id.slice(0, 4)}` : '' };
}

export function seatName(chairs: ChairView[], seat: number): { name: string; tag: string } {
  const { kind, player } = chairs[seat];
  const players = chairs.map((chair) => chair.player);
  return player
    ? nameAmong(player, players)
    : { name: kind === 'human' ? t.empty : COMPUTERS[seat], tag: '' };
}

/** As <bdi> does, for use inside a sentence: a right-to-left name leaves the rest in order. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export function spokenName(chairs: ChairView[], seat: number): string {
  const { name, tag } = seatName(chairs, seat);
  return chairs[seat].kind === 'computer' ? t.computer(name) : isolated(name) + tag;
}
