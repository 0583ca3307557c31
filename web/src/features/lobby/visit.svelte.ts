import { onMessage } from '../../net/session.svelte';
import { recall, remember } from '../../storage';

/** It lasts until the player sits down anywhere, or declines the lesson. */
export const firstVisit = $state({
  going: !recall<boolean>('visited'),
  end(): void {
    firstVisit.going = false;
    remember('visited', true);
  },
});

onMessage((message) => message.type === 'seated' && firstVisit.end());
