<!-- Who has won a season, or would. -->
<script lang="ts">
  import { tournamentStandings as t } from '../../../i18n/texts';
  import type { Player } from '../../../protocol';
  import Cup from '../../../ui/figures/Cup.svelte';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import { namingAmong } from '../../../ui/figures/names';

  const MOST_SHOWN = 4;

  const { title, winners }: { title: string; winners: Player[] } = $props();
  const naming = $derived(namingAmong(winners));
</script>

<div class="winners shelf">
  <span class="cup"><Cup rank={1} /></span>
  <h3>{title}</h3>
  <ul>
    {#each winners.slice(0, MOST_SHOWN) as player, index (index)}
      <li><Face {player} /><Name {...naming(player)} whole /></li>
    {/each}
  </ul>
  {#if winners.length > MOST_SHOWN}<small>{t.more({ count: winners.length - MOST_SHOWN })}</small>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 0.35rem;
    padding: 0.3rem 0 0.7rem;
    text-align: center;
  }
  .cup {
    width: 3.4rem;
    filter: drop-shadow(0 0 0.5rem var(--glow-55));
  }
  h3 {
    color: var(--brass-light);
    font-size: var(--font-size-100);
  }
  ul,
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem 0.6rem;
    max-width: 100%;
  }
  ul {
    flex-wrap: wrap;
    column-gap: 1.2rem;
  }
  li {
    font: 700 var(--font-size-140) / 1.2 var(--font-display);
  }
  @media (--cramped) {
    li {
      flex-direction: column;
    }
  }
</style>
