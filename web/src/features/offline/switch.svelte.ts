/** "Play without a connection": turning it on and off, and keeping its files up to date. */
import { offline } from '../../net/offline.svelte';
import { recall, remember } from '../../storage';
import { deleteFiles, downloadFiles } from './files';
import { games } from './games.svelte';
import { forget } from './memory';
import { Python } from './python';

/** The download's share of the progress. The rest is a trial start. */
const DOWNLOAD = 0.9;
const SERVICE_WORKER_MS = 30_000;

class OfflineSwitch {
  /** It is on, or on its way there. */
  wanted = $state(!!recall('offline'));
  /** From 0 to 1, while it is on its way. */
  progress = $state<number>();
  problem = $state<'interrupted' | 'noRoom' | 'cannotRun'>();
  #job?: AbortController;

  turnOn(): void {
    remember('offline', 'wanted');
    this.wanted = true;
    // Or the browser may delete the games when the device is short of room.
    void navigator.storage?.persist?.();
    void this.update();
  }

  async turnOff(): Promise<void> {
    remember('offline', null);
    this.follow();
    forget();
    await Promise.all([games.clear(), deleteFiles()]);
  }

  /** Takes over what is remembered, which another tab may have changed. */
  follow(): void {
    this.wanted = !!recall('offline');
    offline.on = recall('offline') === 'ready';
    if (this.wanted) return;
    this.#job?.abort();
    this.#job = this.progress = this.problem = undefined;
  }

  async update(): Promise<void> {
    if (!this.wanted || this.#job) return;
    const { signal } = (this.#job = new AbortController());
    const show = (share: number) => signal.aborted || offline.on || (this.progress = share);
    this.problem = undefined;
    show(0);
    const problem = await this.#install(signal, show);
    if (signal.aborted) return;
    this.#job = this.progress = undefined;
    if (offline.on) return;
    if (!problem) remember('offline', 'ready');
    else if (problem !== 'interrupted') await this.turnOff();
    this.follow();
    this.problem = problem;
  }

  async #install(signal: AbortSignal, show: (share: number) => void): Promise<typeof this.problem> {
    try {
      await downloadFiles(signal, (share) => show(DOWNLOAD * share));
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'noRoom' : 'interrupted';
    }
    if (offline.on) return;
    const late = new Promise((resolve) => setTimeout(resolve, SERVICE_WORKER_MS));
    if (!(await Promise.race([navigator.serviceWorker.ready, late]))) return 'interrupted';
    // Better found out now than in the tunnel.
    const python = new Python((share) => show(DOWNLOAD + (1 - DOWNLOAD) * share));
    try {
      await Promise.all([python.started, games.read()]);
    } catch {
      return 'cannotRun';
    } finally {
      python.stop();
    }
  }
}

export const offlineSwitch = new OfflineSwitch();
