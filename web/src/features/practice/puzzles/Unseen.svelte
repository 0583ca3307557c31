<!-- The count that a good player would have in their head, and the way to every play behind it. -->
<script lang="ts">
  import { indexOf, rankOf, RANKS, unseen } from '../../../cards/cards';
  import { rankName } from '../../../i18n/cards';
  import { puzzles as t } from '../../../i18n/texts';
  import type { Puzzle } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Plays from './Plays.svelte';
  import { seenIn } from './seen';

  const { puzzle }: { puzzle: Puzzle } = $props();
  const seen = $derived(seenIn(puzzle));
  let open = $state(false);
</script>

<section class="unseen">
  <header>
    <h2>{t.unseen}</h2>
    <Button kind="quiet" icon="eye" onclick={() => (open = true)}>{t.history}</Button>
  </header>
  <dl>
    {#each RANKS as rank (rank)}
      {const count = $derived(unseen(rank, seen))}
      <div data-rank={rank} class={{ held: puzzle.hand.some((card) => rankOf(card) === rank), gone: !count }}>
        <dt>
          <span aria-hidden="true">{indexOf(rank)}</span><span class="sr-only">
            {rankName(rank)}
          </span>
        </dt>
        <dd>{count}</dd>
      </div>
    {/each}
  </dl>
</section>
{#if open}
  <Dialog title={t.history} onclose={() => (open = false)}><Plays {puzzle} /></Dialog>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: var(--font-size-81);
  }
  h2 {
    color: var(--brass-light);
    font-size: var(--font-size-100);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
    gap: 2px;
    margin: 0.4rem 0 0;
    text-align: center;
  }
  dt {
    position: relative;
    border-radius: var(--radius-tiny);
    background: var(--ivory);
    color: var(--ink);
    font: 700 var(--font-size-90) / 1.7rem var(--font-display);
  }
  dd {
    font-weight: 800;
  }
  .gone dt {
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--text-soft);
  }
  .held dt {
    background: var(--gold);
    color: var(--ink);
  }
  .held dd {
    color: var(--brass-light);
  }
  @media (--cramped) {
    header {
      flex-wrap: wrap;
      gap: 0.3rem;
    }
    dl {
      grid-template-columns: repeat(7, minmax(0, 1fr));
    }
  }
</style>
