/** Drawing on a canvas with the theme's colours and fonts. */
import { isolated } from '../../../ui/figures/chairs';

export interface Lettering {
  size: number;
  /** A variable of the theme, without its dashes. */
  colour: string;
  face?: 'display' | 'text';
  align?: 'left' | 'center' | 'right';
}

const LEAST_SHARE = 0.7;

export const themed = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

export const fontOf = ({ size, face = 'display' }: Omit<Lettering, 'colour'>): string =>
  `700 ${size}px ${themed(`font-${face}`)}`;

/** As much of the text as `fits`, cut between whole letters. */
export function shortened(text: string, fits: (text: string) => boolean): string {
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  let shown = text;
  while (!fits(shown) && letters.pop()) shown = `${letters.join('').trimEnd()}…`;
  return shown;
}

export class Pen {
  constructor(readonly context: CanvasRenderingContext2D) {}

  box(colour: string, x: number, y: number, width: number, height: number, radius = 0): void {
    const { context } = this;
    context.fillStyle = themed(colour);
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  }

  /** `y` is the middle of the line. Returns the text's width. */
  write(text: string, x: number, y: number, lettering: Lettering): number {
    const { context } = this;
    context.font = fontOf(lettering);
    context.fillStyle = themed(lettering.colour);
    context.textAlign = lettering.align ?? 'left';
    context.textBaseline = 'middle';
    context.fillText(text, x, y);
    return context.measureText(text).width;
  }

  /** For what a user wrote: it shrinks, is then cut short, and leaves its room in no direction. */
  writeWithin(room: number, text: string, x: number, y: number, lettering: Lettering): number {
    const { context } = this;
    const width = (words: string) => context.measureText(isolated(words)).width;
    context.font = fontOf(lettering);
    const size = Math.floor(lettering.size * Math.max(LEAST_SHARE, Math.min(1, room / width(text))));
    context.font = fontOf({ ...lettering, size });
    const shown = shortened(text, (words) => width(words) <= room);
    const left = x - { left: 0, center: room / 2, right: room }[lettering.align ?? 'left'];
    context.save();
    context.beginPath();
    context.rect(left - 4, y - 0.8 * lettering.size, room + 8, 1.6 * lettering.size);
    context.clip();
    const written = this.write(isolated(shown), x, y, { ...lettering, size });
    context.restore();
    return written;
  }
}
