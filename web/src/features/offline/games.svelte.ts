/** The games that this device keeps: the one at its table, and finished ones that the site has yet to get. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { newId } from '../../net/ids';
import type { OfflineGame } from '../../protocol';
import type { KeptTable, Reply } from './python';

export interface Unsent {
  game: OfflineGame;
  /** The site has said no. It is offered again at later visits, in case the fault was the site's. */
  refused?: boolean;
}

interface Schema extends DBSchema {
  /** One row. `holder` is the tab that may play at it. */
  table: { key: 0; value: { holder: string; kept?: KeptTable } };
  unsent: { key: string; value: Unsent };
}

const tab = newId();
const otherTabs = new BroadcastChannel('pisti-offline');
let opened: Promise<IDBPDatabase<Schema>> | undefined;

async function transaction<Mode extends 'readonly' | 'readwrite'>(mode: Mode) {
  const forget = () => (opened = undefined);
  opened ??= openDB<Schema>('pisti-offline', 1, {
    upgrade(database) {
      database.createObjectStore('table');
      database.createObjectStore('unsent', { keyPath: 'game.id' });
    },
    terminated: forget,
  });
  opened.catch(forget);
  return (await opened).transaction(['table', 'unsent'], mode, { durability: 'strict' });
}

type Writing = Awaited<ReturnType<typeof transaction<'readwrite'>>>;

async function write<T>(change: (writing: Writing) => Promise<T>): Promise<T> {
  const writing = await transaction('readwrite');
  return (await Promise.all([change(writing), writing.done]))[0];
}

class Games {
  /** The table has a game that is not over. */
  running = $state(false);
  /** Leaving that game would lose it. The guided game is no loss. */
  binds = $state(false);
  /** This tab is the one that may play. */
  held = $state(false);
  unsent = $state.raw<Unsent[]>([]);

  of(player: string | undefined): Unsent[] {
    return this.unsent.filter(({ game }) => game.player === player);
  }

  async read(): Promise<void> {
    const reading = await transaction('readonly');
    const [row, unsent] = await Promise.all([
      reading.objectStore('table').get(0),
      reading.objectStore('unsent').getAll(),
    ]);
    this.running = !!row?.kept?.running;
    this.binds = this.running && !row?.kept?.game.guided;
    this.held = row?.holder === tab;
    this.unsent = unsent.sort((one, other) => one.game.at - other.game.at);
  }

  /** Takes the table from any other tab. */
  take(): Promise<KeptTable | undefined> {
    return this.#change(async (writing) => {
      const { kept } = (await writing.objectStore('table').get(0)) ?? {};
      await writing.objectStore('table').put({ holder: tab, kept }, 0);
      return kept;
    });
  }

  /** False if another tab has taken the table. A game's end and its place among the unsent are one write. */
  async keep({ kept, finished }: Reply): Promise<boolean> {
    if (!kept) return true;
    const store = async (writing: Writing) => {
      if ((await writing.objectStore('table').get(0))?.holder !== tab) return false;
      await writing.objectStore('table').put({ holder: tab, kept: kept.game ? kept : undefined }, 0);
      if (finished) await writing.objectStore('unsent').put({ game: finished });
      return true;
    };
    const sameGame = !!kept.game && kept.running && this.running && this.binds !== kept.game.guided;
    const stored = await (sameGame ? write(store) : this.#change(store));
    return (this.held = stored);
  }

  sent({ id }: OfflineGame): Promise<void> {
    return this.#change((writing) => writing.objectStore('unsent').delete(id));
  }

  refused(game: OfflineGame): Promise<unknown> {
    return this.#change(async (writing) => {
      const unsent = writing.objectStore('unsent');
      if (await unsent.getKey(game.id)) await unsent.put({ game, refused: true });
    });
  }

  /** The table's game, and that player's unsent ones, or else everybody's. */
  clear(player?: string): Promise<void> {
    return this.#change(async (writing) => {
      const unsent = writing.objectStore('unsent');
      await writing.objectStore('table').clear();
      for (const { game } of await unsent.getAll())
        if (!player || game.player === player) await unsent.delete(game.id);
    });
  }

  async #change<T>(change: (writing: Writing) => Promise<T>): Promise<T> {
    const outcome = await write(change);
    otherTabs.postMessage(null);
    await this.read();
    return outcome;
  }
}

export const games = new Games();

otherTabs.onmessage = () => games.read();
