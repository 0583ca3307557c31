import { recall, remember } from '../storage';
import { call, type Given, isRefusal, type Route } from './api';
import { newId } from './ids';
import { mayPass, retryMs } from './later';
import { changeOver } from './tabs';

const PATIENCE_SECONDS = 10;

interface Letter {
  id: string;
  player: string;
  route: Route;
  given: object;
}

/**
 * Acts that must not be lost, and that do no harm if they arrive twice. The browser keeps each until the site has
 * answered it, through other screens and later visits.
 */
export class Outbox {
  /** The last try had no answer, and another will follow. */
  stuck = $state(false);

  #letters = $state.raw(recall<Letter[]>('outbox') ?? []);
  #sending?: Promise<void>;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(readonly player: () => string | undefined) {}

  /** What the present player has yet to get through to that route. */
  unsent<R extends Route>(route: R): Given<R>[] {
    const own = this.#letters.filter((letter) => letter.route === route && letter.player === this.player());
    return own.map(({ given }) => given as Given<R>);
  }

  post<R extends Route>(route: R, given: Given<R>): void {
    const player = this.player();
    if (player) this.#change((letters) => [...letters, { id: newId(), player, route, given }]);
    void this.send();
  }

  /** Tries now, in order. It never throws. */
  send(): Promise<void> {
    return (this.#sending ??= this.#sendAll());
  }

  async #sendAll(): Promise<void> {
    clearTimeout(this.#timer);
    for (;;) {
      // First, or a letter that waited out a sign-in would go with the next player's cookie.
      await changeOver();
      const [[letter], player] = [this.#letters, this.player()];
      if (!letter || !player) break;
      try {
        if (letter.player === player) await call(letter.route, letter.given as never, PATIENCE_SECONDS);
      } catch (error) {
        if (mayPass(error) || isRefusal(error, 'banned')) {
          this.#timer = setTimeout(() => this.send(), retryMs(error, this.#failures++));
          break;
        }
      }
      this.#failures = 0;
      this.#change((letters) => letters.filter(({ id }) => id !== letter.id));
    }
    this.stuck = this.#failures > 0;
    this.#sending = undefined;
  }

  /** From what is stored, which another tab may have changed. */
  #change(how: (letters: Letter[]) => Letter[]): void {
    this.#letters = how(recall<Letter[]>('outbox') ?? this.#letters);
    remember('outbox', this.#letters.length ? this.#letters : null);
  }
}
