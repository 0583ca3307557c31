import { ApiError, request } from '../../../net/api';
import type { Puzzle, Puzzles, PuzzleVerdict } from '../../../protocol';

const MAY_PASS: unknown[] = ['unavailable', 'too_fast'];

/** A player's way through their puzzles. A verdict waits for nobody: each puzzle comes with its answers. */
export class Solver {
  /** The first of its puzzles is on the table. */
  list = $state.raw<Puzzles | null>(null);
  picked = $state<string | null>(null);
  /** What the latest request threw, if it left nothing to show. */
  failure = $state.raw<unknown>(null);
  busy = $state(false);
  /** The site has yet to take an answer, which is sent again before the next puzzle. */
  unsaved = $state(false);
  private unsent: { id: string; card: string }[] = [];
  private sending = Promise.resolve();

  // Not `$derived`, which would end with the screen that made this solver.
  get puzzle(): Puzzle | undefined {
    return this.list?.puzzles[0];
  }

  get right(): boolean {
    return !!this.picked && !!this.puzzle?.play.solutions.includes(this.picked);
  }

  pick(card: string): void {
    const { list, puzzle } = this;
    if (!list || !puzzle || this.picked) return;
    this.picked = card;
    if (this.right) this.list = { ...list, solved: list.solved + 1, own: list.own - Number(!!puzzle.deal) };
    this.unsent.push({ id: puzzle.id, card });
    void this.send();
  }

  /** Asks each time, since another tab may have solved some. Without the club, those in hand will do. */
  async next(clubDown = false): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      if (clubDown) throw new ApiError('unavailable');
      await this.send();
      if (this.unsaved) throw new ApiError('unavailable');
      this.list = await request<Puzzles>('GET', '/me/puzzles');
      this.failure = null;
    } catch (error) {
      const puzzles = this.list?.puzzles.slice(1) ?? [];
      this.list = this.list && puzzles.length ? { ...this.list, puzzles } : null;
      this.failure = this.list ? null : error;
    }
    this.picked = null;
    this.busy = false;
  }

  send(): Promise<void> {
    return (this.sending = this.sending.then(async () => {
      while (this.unsent.length) {
        const [{ id, card }] = this.unsent;
        try {
          await request<PuzzleVerdict>('POST', `/me/puzzles/${id}`, { card });
        } catch (error) {
          if (error instanceof ApiError && MAY_PASS.includes(error.code)) break;
        }
        this.unsent.shift();
      }
      this.unsaved = this.unsent.length > 0;
    }));
  }
}

let aside: { player: string; solver: Solver } | undefined;

/** Someone who follows a verdict's link finds that verdict again when they come back. */
export function setAside(player: string, solver: Solver): void {
  aside = { player, solver };
}

export function solverFor(player: string): Solver {
  const solver = aside?.player === player ? aside.solver : new Solver();
  aside = undefined;
  return solver;
}
