/** What the shell knows of playing offline. The rest is in `features/offline`, which loads only for those who want it. */
import type { ClientMessage } from '../protocol';
import { recall } from '../storage';

/** In place of a table's id, for the game on this device. */
export const OFFLINE_TABLE = 'offline';

class Offline {
  /** The switch is on, and every file is here. */
  on = $state(recall('offline') === 'ready');
  /** It is on, and the site is out of reach. */
  cutOff = $state(false);
  atTable = $state(false);
  /** Whether the device's table has taken a message, which then does not go to the site. */
  take?: (message: ClientMessage) => boolean;
  /** The site has been upgraded. */
  reload = () => location.reload();
}

export const offline = new Offline();
