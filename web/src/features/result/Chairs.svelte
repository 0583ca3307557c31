<!-- The chairs on a result, side by side, with the winners lit. -->
<script lang="ts">
  import type { GameView, TableUpdate } from '../../protocol';
  import OpenChair from '../gathering/OpenChair.svelte';
  import { seatedSides } from '../table/sides';
  import type { Table } from '../table/table.svelte';
  import { holdsWinner } from './verdict';

  interface Props {
    table: Table;
    update: TableUpdate;
    /** The game's result, once its winners may be shown. */
    decided: GameView['result'];
    /** The result is in one column, so each chair has a line of its own. */
    column: boolean;
  }

  const { table, update, decided, column }: Props = $props();
</script>

<div class={['chairs', { stacked: column }]}>
  {#each seatedSides(update) as side (side.index)}
    <div class="side" style:flex-grow={side.seats.length}>
      {#each side.seats as seat (seat)}
        <div class={['place', { won: decided && holdsWinner(decided, update.table.chairs[seat]) }]}>
          <OpenChair {table} {update} {seat} />
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .chairs {
    --figure: clamp(2.5rem, 7.5cqh, 4.2rem);
    --name-wrap: normal;
    display: flex;
    justify-content: center;
    gap: 0.3rem;
    font-size: max(1em, var(--font-size-100));
    text-align: center;
  }
  .side {
    display: flex;
    flex-basis: 0;
    min-width: 0;
    border-radius: 0.8em;
    background: var(--well);
  }
  .place {
    flex: 1;
    min-width: 0;
    padding: 0.3em 0.1em;
    border-radius: inherit;
  }
  /* Under the speaker and towards the middle, clear of the verdict and the screen's edges. */
  .place :global(.figure .speech) {
    inset: 100% auto auto 0;
    z-index: 2;
    border-radius: 0.1em 0.8em 0.8em;
  }
  .side:last-child :global(.figure .speech),
  .side:nth-child(3) :global(.figure .speech) {
    inset: 100% 0 auto auto;
    border-radius: 0.8em 0.1em 0.8em 0.8em;
  }
  .won {
    background: radial-gradient(at 50% 30%, var(--glow-35), var(--glow-8));
    box-shadow: inset 0 0 0 1px var(--brass);
  }
  @container stage (--stage-narrow) {
    .chairs {
      --name-padding: 0.2em;
      gap: 0.15rem;
      font-size: var(--font-size-88);
      letter-spacing: -0.03em;
    }
    .place {
      padding-inline: 0;
    }
  }
  @container stage (--stage-low) and (--stage-narrow) {
    .chairs {
      --figure: 2.2rem;
    }
    .place {
      padding-block: 0.15em;
    }
  }
  @container stage (--sideways) {
    .chairs {
      --figure: clamp(2.3rem, min(11cqh, 7cqw), 4.8rem);
      align-self: center;
      font-size: var(--font-size-100);
    }
    .place {
      padding-block: min(2.5cqh, 1.2em);
    }
  }
  @container stage (--short) {
    .place {
      padding-block: 0.2em;
    }
  }
  .chairs.stacked {
    --figure: 2.75rem;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11rem), 1fr));
    gap: 0.4rem;
    font-size: var(--font-size-110);
    letter-spacing: 0;
    .side {
      flex-direction: column;
    }
    .place {
      padding: 0.5em 0.2em 0.3em;
    }
  }
</style>
