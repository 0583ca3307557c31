/** Loads the chosen deck's art. Until all of it is ready, cards show our own deck, which needs no download. */
import type { Faces } from './faces';
import { look, type Deck } from './look.svelte';

const ART = {
  classic: () => import('./art/classic'),
  french: () => import('./art/french'),
  jumbo: () => import('./art/jumbo'),
};

/** Holding the decoded pictures keeps them in the browser's memory, so a new card is drawn in its first frame. */
const pictures: Partial<Record<Deck, Promise<HTMLImageElement[]>>> = {};
const ready: Partial<Record<Deck, Faces>> = $state({});

async function decode(address: string): Promise<HTMLImageElement> {
  const picture = new Image();
  picture.src = address;
  await picture.decode();
  return picture;
}

async function load(deck: keyof typeof ART): Promise<HTMLImageElement[]> {
  const faces = (await ART[deck]()).default;
  const decoded = await Promise.all(Object.values(faces).map(decode));
  ready[deck] = faces;
  return decoded;
}

/** Never rejects: without its art the game goes on in our own deck. */
export async function preloadDeck(): Promise<void> {
  const { deck } = look;
  if (deck === 'clear') return;
  await (pictures[deck] ??= load(deck)).catch(() => delete pictures[deck]);
}

export function faceOf(card: string): string | undefined {
  return ready[look.deck]?.[card];
}
