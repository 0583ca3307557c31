/** A season's table as a picture for a messenger: the chalkboard, under a row of tiles. */
import { seasons as t, tournamentStandings as standings } from '../../../i18n/texts';
import type { Group, Season, SeasonLine } from '../../../protocol';
import { publicLink } from '../../../state/links';
import type { ShownName } from '../../../ui/figures/chairs';
import { namingAmong } from '../../../ui/figures/names';
import tileAddress from '../../../ui/theme/tile.svg';
import { headOf, latestEvenings } from '../seasons/table';
import { pointsText, stageText } from '../seasons/words';
import { fontOf, Pen, themed } from './pen';

const MOST_LINES = 12;
/** A longer season shows only its latest evenings, and leaves more room for names. */
const COLUMNS = { all: 5, some: 3 };
const WIDTH = 1080;
const TILE = 60;
const BOARD = { left: 56, top: 290, frame: 20 };
const HEADINGS = 76;
const ROW = 84;
const FOOT = 150;
const X = { rank: 140, name: 200, total: 970 };
const COLUMN = 78;
const RINGS = ['chalk-yellow', 'chalk', 'chalk-orange'];

/** Where an evening's column stands, of `count` that end beside the totals. */
const columnAt = (place: number, count: number) => X.total - 170 - (count - 1 - place) * COLUMN;

/** A canvas waits for no font. Without them it draws in the system's. */
async function loadFonts(text: string): Promise<void> {
  const faces = ['display', 'text'] as const;
  await Promise.allSettled(faces.map((face) => document.fonts.load(fontOf({ size: 40, face }), text)));
}

async function drawWall(pen: Pen, height: number): Promise<void> {
  const { context } = pen;
  const light = context.createRadialGradient(WIDTH / 2, 120, 0, WIDTH / 2, 120, WIDTH);
  light.addColorStop(0, themed('cobalt-dark'));
  light.addColorStop(1, themed('navy'));
  context.fillStyle = light;
  context.fillRect(0, 0, WIDTH, height);
  const tile = Object.assign(new Image(TILE, TILE), { src: tileAddress });
  await tile.decode();
  for (let x = 0; x < WIDTH; x += TILE) context.drawImage(tile, x, 0, TILE, TILE);
  pen.box('brass', 0, TILE, WIDTH, 6);
}

function drawSlate(pen: Pen, height: number): void {
  const { left, top, frame } = BOARD;
  const inset = (colour: string, by: number, radius: number) =>
    pen.box(colour, left + by, top + by, WIDTH - 2 * (left + by), height - 2 * by, radius);
  inset('walnut-dark', -4, 18);
  inset('walnut-light', 0, 14);
  inset('brass', frame - 3, 6);
  inset('slate', frame, 4);
}

function drawLine(pen: Pen, line: SeasonLine, { name, tag }: ShownName, columns: number[], y: number): void {
  const { context } = pen;
  const colour = line.rank === 1 ? 'chalk-yellow' : 'chalk';
  const ring = RINGS[line.rank - 1];
  if (line.rank === 1) pen.box('chalk-smudge', 92, y - ROW / 2 + 4, WIDTH - 184, ROW - 8, 12);
  if (ring) {
    context.strokeStyle = themed(ring);
    context.lineWidth = 4;
    context.beginPath();
    context.ellipse(X.rank, y - 2, 31, 28, -0.4, 0, 2 * Math.PI);
    context.stroke();
  }
  pen.write(`${line.rank}`, X.rank, y, { size: 36, colour: ring ?? colour, align: 'center' });

  const room = columnAt(0, columns.length) - COLUMN / 2 - X.name - 8;
  const nameWidth = pen.writeWithin(room - tag.length * 17, name, X.name, y, { size: 42, colour });
  pen.write(tag, X.name + nameWidth + 6, y + 3, { size: 22, colour, face: 'text' });

  columns.forEach((evening, place) => {
    const ink = evening === line.dropped ? 'text-faint' : colour;
    const lettering = { size: 28, colour: ink, face: 'text', align: 'center' } as const;
    pen.write(pointsText(line, evening), columnAt(place, columns.length), y, lettering);
  });
  pen.write(`${line.total}`, X.total, y, { size: line.total > 9999 ? 38 : 46, colour, align: 'right' });
}

/** It has the head of a long table, and the reader's line. It never has the group's link. */
export async function drawSeason(
  { name, zone }: Pick<Group, 'name' | 'zone'>,
  season: Season,
  reader: string | undefined,
): Promise<HTMLCanvasElement> {
  const lines = headOf(season.lines, MOST_LINES, reader);
  const naming = namingAmong(season.lines.map(({ player }) => player));
  const names = lines.map(({ player }) => naming(player));
  const held = season.evenings.length;
  const columns = held > 1 ? latestEvenings(season, held > COLUMNS.all ? COLUMNS.some : held) : [];
  const others = season.lines.length - lines.length;
  const words = {
    stage: `${t.season({ number: season.number })} · ${stageText(season, zone)}`,
    evenings: t.evenings,
    total: t.total,
    others: others ? standings.more({ count: others }) : '',
    site: 'PİŞTİ',
    host: new URL(publicLink('/')).host,
  };
  await loadFonts([name, ...Object.values(words), ...names.map((each) => each.name + each.tag), '–…'].join());

  const slate = 2 * BOARD.frame + HEADINGS + ROW * (lines.length + (others ? 1 : 0)) + 24;
  const height = BOARD.top + slate + FOOT;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const pen = new Pen(canvas.getContext('2d')!);
  const middle = { align: 'center', colour: 'brass-light' } as const;
  await drawWall(pen, height);
  pen.writeWithin(WIDTH - 120, name, WIDTH / 2, 156, { ...middle, size: 72 });
  pen.writeWithin(WIDTH - 120, words.stage, WIDTH / 2, 232, {
    ...middle,
    size: 34,
    colour: 'ivory',
    face: 'text',
  });
  drawSlate(pen, slate);

  const top = BOARD.top + BOARD.frame + HEADINGS;
  const heading = { size: 26, colour: 'chalk-blue', face: 'text', align: 'right' } as const;
  if (columns.length) pen.write(words.evenings, columnAt(0, columns.length) - COLUMN / 2, top - 32, heading);
  columns.forEach((evening, place) =>
    pen.write(`${evening + 1}`, columnAt(place, columns.length), top - 32, { ...heading, align: 'center' }),
  );
  pen.write(words.total, X.total, top - 32, heading);
  lines.forEach((line, index) => {
    const apart = !index || line !== season.lines[index];
    pen.box(apart ? 'shine-60' : 'shine-13', 104, top + index * ROW - 1, WIDTH - 208, apart ? 3 : 2);
    drawLine(pen, line, names[index], columns, top + (index + 0.5) * ROW + 2);
  });
  pen.write(words.others, WIDTH / 2, top + (lines.length + 0.5) * ROW, {
    ...heading,
    size: 30,
    align: 'center',
  });

  pen.write(words.site, WIDTH / 2, height - 88, { ...middle, size: 48 });
  pen.write(words.host, WIDTH / 2, height - 42, { ...middle, size: 26, colour: 'text-soft', face: 'text' });
  return canvas;
}
