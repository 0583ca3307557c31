<!-- A cup on the shelf for each season that is over. -->
<script lang="ts">
  import { seasons as t, tournamentStandings as standings } from '../../../i18n/texts';
  import type { Group } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import Cup from '../../../ui/figures/Cup.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import { namingAmong } from '../../../ui/figures/names';
  import { keep } from '../../../ui/navigation/places.svelte';
  import { dayText } from './words';

  const AT_FIRST = 6;
  const MOST_NAMES = 2;

  const { group, onchoose }: { group: Group; onchoose: (number: number) => void } = $props();
  const seasons = $derived(group.past_seasons);
  const naming = $derived(namingAmong(seasons.flatMap(({ winners }) => winners)));
  let unfolded = $state(false);

  keep(
    'past seasons',
    () => unfolded,
    (was) => (unfolded = was),
  );

  let shelf: HTMLElement;
  export const focus = (number: number) => shelf.querySelector<HTMLElement>(`[value='${number}']`)?.focus();
</script>

<h3>{t.past}</h3>
<ul class="past" bind:this={shelf}>
  {#each seasons.slice(0, unfolded ? undefined : AT_FIRST) as { number, ended, winners } (number)}
    <li>
      <button value={number} aria-haspopup="dialog" onclick={() => onchoose(number)}>
        <span class="shelf"><Cup rank={number} metal="var(--cup-gold)" /></span>
        <u>{t.season({ number })}</u>
        {#each winners.slice(0, MOST_NAMES) as winner, index (index)}<b>
            <Name {...naming(winner)} />
          </b>{/each}
        {#if winners.length > MOST_NAMES}
          <small>{standings.more({ count: winners.length - MOST_NAMES })}</small>
        {/if}
        <small>{dayText(ended, group.zone)}</small>
      </button>
    </li>
  {/each}
</ul>
{#if !unfolded && seasons.length > AT_FIRST}
  <p><Button kind="quiet" onclick={() => (unfolded = true)}>{t.allPast}</Button></p>
{/if}

<style>
  h3 {
    margin-top: 0.4rem;
    color: var(--brass-light);
    font-size: var(--font-size-110);
  }
  h3,
  p {
    text-align: center;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem 0;
  }
  li {
    width: min(10rem, 50%);
  }
  button {
    display: grid;
    grid-template-columns: 100%;
    width: 100%;
    line-height: 1.3;
  }
  .shelf {
    margin-bottom: 0.4rem;
    padding-inline: calc(50% - 1.6rem);
  }
  u {
    color: var(--brass-light);
    font-size: var(--font-size-90);
    font-weight: 700;
  }
  b {
    padding-inline: 0.3rem;
    font: 700 var(--font-size-105) var(--font-display);
  }
  small {
    color: var(--text-soft);
  }
  @media (--cramped) {
    li {
      width: 100%;
    }
  }
</style>
