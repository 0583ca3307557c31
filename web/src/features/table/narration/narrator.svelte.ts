/** Tells a screen reader what happens in a deal: the reader's turn first, and the rest when there is time. */
import { partnerOf } from '../../../cards/seats';
import { listText } from '../../../i18n/punctuation';
import { bluff, narration as t, table as atTable } from '../../../i18n/texts';
import type { TableUpdate } from '../../../protocol';
import { announce, interrupt } from '../../../ui/announcements.svelte';
import { asPlayed } from '../../../ui/figures/stints';
import { openClaim } from '../bluff/claims';
import { pileText } from '../middle';
import { sidesOf } from '../sides';
import { isHeld, ownTurn } from '../turns';
import { lastPlies, Plays } from './plays';
import { type Line, Voice } from './voice';
import {
  handText,
  holdUpText,
  computerIsNext,
  joined,
  type Moment,
  nameAt,
  type Part,
  sentence,
  underStockText,
} from './words';

/** Longer than three computers take, so that their cards are told in one speech with the turn that follows. */
const COMPUTERS_MS = 5000;

/** It changes whenever the game starts or stops waiting for the reader's word. */
const holdUpOf = (now: Moment): string => `${isHeld(now)} ${now.table.stands} ${!!now.table.tea_break}`;

export interface Reader {
  /** They have chosen their card already. */
  playsEarly(): boolean;
  /** The seconds that are left, once they are few. */
  lastSeconds(): number | null;
}

export class Narrator {
  /** The latest frame, while it has a deal. */
  now = $state.raw<Moment | null>(null);
  readonly plays = new Plays();
  private readonly voice = new Voice();
  private toldKeys = false;

  constructor(private readonly reader: Reader) {}

  /** `wasCut`: this is the first frame since the link was lost. */
  follow(update: TableUpdate, wasCut = false): void {
    const [before, deal] = [this.now, update.table.game?.deal];
    const now = (this.now = deal ? { ...asPlayed(update), deal, came: performance.now() } : null);
    if (!now) return this.voice.clear();
    const known = before?.deal.id === now.deal.id ? before : null;
    // The result speaks for itself.
    if (now.deal.result && (!known || known.deal.result)) return;
    this.plays.note(now, isHeld(update));

    const arrives = !known || (!now.deal.result && known.you?.seat !== now.you?.seat);
    if (arrives) this.open(now, before);
    else if (wasCut) this.voice.add({ text: t.connected, topic: 'link' });
    if (!arrives && known.table.version !== now.table.version) this.tellNews(known, now);

    const turnEnded = ownTurn(before) && ownTurn(before) !== ownTurn(now);
    if (turnEnded || (before && holdUpOf(before) !== holdUpOf(now))) this.voice.takeBack();
    if (now.deal.result) this.voice.sayNow();
    else if (arrives || wasCut || holdUpOf(now) !== holdUpOf(known)) this.resume();
    else if (ownTurn(now) && ownTurn(now) !== ownTurn(known)) this.resume();
    else this.voice.sayIn(computerIsNext(now) ? COMPUTERS_MS : 0);
  }

  /** Says what is most pressing, as when time runs short or the reader is back from a dialog. */
  resume(): void {
    const { now } = this;
    if (!now || now.deal.result) return;
    const holdUp = holdUpText(now);
    if (holdUp) this.voice.cutIn((news) => joined([holdUp, ...news.map(({ text }) => text)]));
    // The coach's words are in a live region too, and must not be cut off.
    else if (ownTurn(now) && !this.reader.playsEarly())
      this.voice.cutIn((news) => this.turnText(now, news), now.table.guided ? announce : interrupt);
    else this.voice.sayIn(0);
  }

  stop(): void {
    this.voice.clear();
  }

  /** A deal begins, or the reader comes to one. */
  private open(now: Moment, before: Moment | null): void {
    const { table, you, deal } = now;
    const newGame = before?.table.game?.id !== table.game?.id || before?.you?.seat !== you?.seat;
    const company = joined([
      deal.number > 1 && t.deal({ number: deal.number }),
      newGame && !you && t.watching({ sides: listText(sidesOf(now).map(({ people }) => people)) }),
      newGame && you && table.options.partners && t.partner({ name: nameAt(now, partnerOf(you.seat)) }),
    ]);
    this.voice.clear();
    this.tell(company, 'company');
    if (you) this.tell(handText(now), 'hand');
    this.tell(underStockText(deal), 'stock');
    for (const ply of lastPlies(now)) {
      this.voice.add(this.plays.move(now, ply));
      this.tell(this.plays.answer(now, ply));
    }
    // The reader's turn ends with the pile anyway.
    if (!ownTurn(now)) this.tell(sentence(pileText(deal)), 'pile');
    if (!you) this.tell(this.keysText(), 'keys');
  }

  private tellNews(before: Moment, now: Moment): void {
    const { deal, you, events } = now;
    for (const ply of lastPlies(now)) {
      const isNew = ply >= before.deal.plays.length;
      if (isNew) this.tellMove(now, ply);
      if (isNew || ply === openClaim(before.deal)?.ply) this.tell(this.plays.answer(now, ply));
    }
    for (const event of events) {
      if (event.type === 'swept')
        this.tell(event.seat === you?.seat ? t.sweptByYou : t.swept({ name: nameAt(now, event.seat) }));
      if (event.type === 'reclaimed' && event.seat !== you?.seat)
        this.tell(t.reclaimed({ name: nameAt(now, event.seat) }));
    }
    if (you?.hand.some((card) => !before.you?.hand.includes(card))) this.tell(handText(now), 'hand');
    if (before.table.tea_break && !now.table.tea_break) this.tell(t.teaOver, 'tea');
    if (you && isHeld(before) && !isHeld(now) && !deal.result) {
      this.tell(t.seatBack, 'seat');
      this.tell(handText(now), 'hand');
    }
  }

  private tellMove(now: Moment, ply: number): void {
    const line = this.plays.move(now, ply);
    const own = now.events.some((event) => event.type === 'played' && event.seat === now.you?.seat);
    // It only confirms a press, and is not worth repeating if the next turn cuts it off.
    if (own && line.card && !isHeld(now) && ply === now.deal.plays.length - 1) announce(line.text);
    else this.voice.add(line);
  }

  private tell(text: Part, topic?: string): void {
    if (text) this.voice.add({ text, topic });
  }

  private turnText(now: Moment, news: Line[]): string {
    const { deal } = now;
    const seconds = this.reader.lastSeconds();
    const said = [
      seconds === null ? sentence(atTable.yourTurn) : t.hurry({ seconds }),
      ...news.map(({ text }) => text),
    ];
    const claim = openClaim(deal) && this.plays.move(now, deal.plays.length - 1).text;
    if (claim) return joined([...said, !said.includes(claim) && claim, bluff.question, bluff.answerKeys]);
    const topWasTold = deal.pile.length > 0 && news.at(-1)?.card === deal.pile.at(-1);
    return joined([
      ...said,
      topWasTold ? t.pileSize({ count: deal.pile.length + deal.closed }) : sentence(pileText(deal)),
      deal.stake > 0 && bluff.mayClaim({ stake: deal.stake }),
      this.keysText(),
    ]);
  }

  /** Once at each table. */
  private keysText(): string | false {
    const told = this.toldKeys;
    this.toldKeys = true;
    return !told && t.keysHint({ key: t.questions.keys.key });
  }
}
