<!-- Who has joined, standing on the felt. A pair stands together. -->
<script lang="ts">
  import { tournamentEntry as t } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import type { EventView, Player } from '../../../protocol';
  import { nameAmong } from '../../../ui/figures/chairs';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import PersonButton from '../../people/PersonButton.svelte';

  const { event }: { event: EventView } = $props();
  /** The tournament is not sent again for a change of name or portrait. */
  const current = (player: Player) => (player.id === session.player?.id ? session.player : player);
  const shown = $derived(event.standings.flatMap(({ players }) => players.map(current)));
  const declined = $derived(event.declined.map(current));
</script>

{#snippet person(player: Player)}
  <div>
    <Face {player} /><Name {...nameAmong(player, [...shown, ...declined])} /><PersonButton
      {player}
      room={event.id}
    />
  </div>
{/snippet}

<section>
  <h2>{t.joined({ count: event.entrants })}</h2>
  <ul>
    {#each event.standings as { players } (players[0].id)}
      <li class={{ pair: players.length > 1 }}>
        {#each players.map(current) as player (player.id)}
          {@render person(player)}
        {/each}
      </li>
    {/each}
  </ul>
  {#if !shown.length}<p>{t.nobody}</p>{/if}
  {#if event.entrants > shown.length}<p>{t.andMore({ count: event.entrants - shown.length })}</p>{/if}
  {#if declined.length}
    <h3>{t.notComing}</h3>
    <ul class="declined">
      {#each declined as player (player.id)}<li>{@render person(player)}</li>{/each}
    </ul>
  {/if}
</section>

<style>
  section {
    padding: 0.8rem 0.4rem;
    border: 0.4rem solid var(--walnut);
    border-radius: var(--radius-button);
    background: var(--weave), radial-gradient(var(--felt), var(--felt-dark));
    box-shadow:
      inset 0 0 0 2px var(--brass),
      inset 0 0 1.5rem var(--shade-50),
      var(--shadow);
    text-align: center;
  }
  h2 {
    color: var(--brass-light);
    font-size: var(--font-size-120);
  }
  h3 {
    margin: 0.6rem 0.4rem 0;
    padding-top: 0.6rem;
    border-top: 1px dashed var(--line);
    font-size: var(--font-size-100);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
    max-height: 27rem;
    margin: 0.6rem 0 0;
    overflow-y: auto;
  }
  li {
    display: flex;
    padding: 0.3rem 0;
  }
  .pair {
    border-radius: var(--radius-tile);
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--line);
  }
  div {
    --face-size: 3.2rem;
    position: relative;
    display: grid;
    grid-template-columns: 4.6rem;
    justify-items: center;
    gap: 0.2rem;
    font-size: var(--font-size-80);
    font-weight: 700;
  }
  .declined div {
    --face-size: 2.2rem;
  }
  .declined div > :global(:first-child) {
    filter: grayscale(1);
  }
  p {
    margin: 0.3rem 0 0;
  }
  @media (--cramped) {
    section {
      padding-inline: 0.2rem;
      border-width: 0.2rem;
    }
    ul {
      gap: 0.3rem 0;
    }
    div {
      grid-template-columns: 4.4rem;
    }
  }
</style>
