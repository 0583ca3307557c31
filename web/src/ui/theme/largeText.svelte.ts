/** The Large text switch, for scripts. Styles see it as `data-large-text` on the root. */
import { MediaQuery } from 'svelte/reactivity';
import { forLargeText } from './largeWidths';

export const largeText = $state({ on: false });

/** A media query that follows the switch, as those in styles do. */
export class ScreenQuery {
  private readonly usual: MediaQuery;
  private readonly large: MediaQuery;

  constructor(query: string) {
    this.usual = new MediaQuery(query);
    this.large = new MediaQuery(forLargeText(query));
  }

  get current(): boolean {
    return (largeText.on ? this.large : this.usual).current;
  }
}
