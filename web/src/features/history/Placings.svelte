<!-- A player's finished events, as cups on a shelf. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { dateText } from '../../i18n/dates';
  import { history as t, shell } from '../../i18n/texts';
  import type { Placing } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Cup from '../../ui/figures/Cup.svelte';
  import { namingAmong } from '../../ui/figures/names';
  import { keep } from '../../ui/navigation/places.svelte';

  const AT_FIRST = 6;

  const { placings }: { placings: Placing[] } = $props();
  const naming = namingAmong([]);
  let folded = $state(true);

  keep(
    'placings',
    () => folded,
    (was) => (folded = was),
  );
</script>

{#if placings.length}
  <h2 class="divider">{shell.events}</h2>
  <ul class="placings">
    {#each placings.slice(0, folded ? AT_FIRST : undefined) as placing, place (place)}
      {const { event, name, at, rank, places, winners } = $derived(placing)}
      <li>
        <svelte:element this={event ? 'a' : 'div'} href={event && `/e/${event}`}>
          <span class="shelf"><Cup {rank} /></span>
          <b>{t.placed({ rank, places })}</b>
          <bdi class="name">{name ?? t.privateEvent}</bdi>
          {#if winners.length}
            <small>
              {t.wonBy({ winners: winners.length })}
              {#each winners.slice(0, 4) as winner, index (index)}{index ? ', ' : ''}<bdi>
                  {naming(winner).name}
                </bdi>{/each}{winners.length > 4 ? '…' : ''}
            </small>
          {/if}
          <small>{dateText(at)}</small>
        </svelte:element>
      </li>
    {/each}
  </ul>
  {#if folded && placings.length > AT_FIRST}
    <p><Button kind="quiet" onclick={() => (folded = false)}>{t.allEvents}</Button></p>
  {/if}
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1rem 0;
  }
  li {
    width: min(10rem, 50%);
  }
  li > * {
    display: grid;
    color: inherit;
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .shelf {
    margin-bottom: 0.4rem;
    padding-inline: calc(50% - 1.9rem);
  }
  b {
    font: 700 var(--font-size-105) var(--font-display);
  }
  .name,
  small {
    padding-inline: 0.3rem;
  }
  a .name {
    color: var(--brass-light);
    text-decoration: underline;
  }
  small {
    color: var(--text-soft);
  }
  p {
    margin-block: 1em;
    text-align: center;
  }
  @media (--cramped) {
    li {
      width: 100%;
    }
  }
</style>
