/** The worker that runs the table's Python. */
import type { ClientMessage, OfflineGame, Player, ServerMessage } from '../../protocol';

/** `seed` makes the shuffles repeatable, and counts only in the first message. */
export type ToPython = { order?: string; seed?: number };
export type FromPython = { progress?: number; reply?: string; failure?: string };

/** This and the next two are described in `pisti_table/offline/table.py`. */
export interface KeptTable {
  game: OfflineGame;
  tally: Record<string, number>;
  running: boolean;
}

export interface Order {
  date: number;
  player: Player;
  present: boolean;
  turn_seconds: number;
  message: ClientMessage | ({ type: 'restore' } & KeptTable) | { type: 'wake' | 'notice' };
}

export interface Reply {
  messages: ServerMessage[];
  kept: KeptTable | { game: null } | null;
  finished: OfflineGame | null;
  wake_in_ms: number | null;
}

export class Python {
  /** Rejects if this browser cannot run it. */
  readonly started: Promise<void>;
  readonly #worker = new Worker(new URL('./python-worker.ts', import.meta.url), { type: 'module' });
  readonly #failed: Promise<never>;
  #answer: (reply: string) => void = () => {};

  constructor(onprogress: (share: number) => void = () => {}) {
    let fail: (error: Error) => void;
    this.#failed = new Promise((_, reject) => (fail = reject));
    this.#worker.onerror = ({ message }) => fail(new Error(message));
    const ready = new Promise<void>((resolve) => {
      this.#worker.onmessage = ({ data }: MessageEvent<FromPython>) => {
        if (data.failure) fail(new Error(data.failure));
        if (data.reply) this.#answer(data.reply);
        if (data.progress) onprogress(data.progress);
        if (data.progress === 1) resolve();
      };
    });
    this.started = Promise.race([this.#failed, ready]);
    this.#worker.postMessage({} satisfies ToPython);
  }

  /** One at a time. */
  async ask(order: Order): Promise<Reply> {
    const reply = new Promise<string>((resolve) => (this.#answer = resolve));
    this.#worker.postMessage({ order: JSON.stringify(order) } satisfies ToPython);
    return JSON.parse(await Promise.race([this.#failed, reply]));
  }

  stop(): void {
    this.#worker.terminate();
  }
}
