<!-- What each seat was dealt, from the leader round to the dealer. -->
<script lang="ts">
  import { layOut, PACKET } from '../../../cards/layout';
  import { PARTNERSHIP_SEATS } from '../../../cards/seats';
  import { tournamentDecks as t } from '../../../i18n/texts';
  import type { OpenDeck } from '../../../protocol';
  import CardRow from '../../../ui/cards/CardRow.svelte';

  const FIRST_PLIES = [0, 1, 2].map((round) => round * PACKET * PARTNERSHIP_SEATS);

  const { deck }: { deck: OpenDeck } = $props();
  const { closed, open, packet, turn } = $derived(layOut({ ...deck, rules: { seats: PARTNERSHIP_SEATS } }));
</script>

<section class="baize" aria-label={t.hands}>
  <h3>{t.floor}</h3>
  <div class="floor"><CardRow cards={[...closed, open]} raised={open} /></div>
  {#each [t.seats.leader, t.seats.second, t.seats.partner, t.seats.dealer] as name, order (order)}
    <h3>{name}</h3>
    <div>
      {#each FIRST_PLIES as ply (ply)}<CardRow cards={packet(turn(order), ply)} />{/each}
    </div>
  {/each}
</section>

<style>
  section {
    margin: 4px;
    padding: 0.3rem 0.7rem 0.9rem;
    container-type: inline-size;
  }
  h3 {
    margin: 0.5rem 0 0.3rem;
    font-size: var(--font-size-90);
    text-align: center;
    text-shadow: 0 1px 2px var(--black);
  }
  div {
    --card: 13.5cqw;
    --step: 0.44;
    display: flex;
    justify-content: center;
    gap: 2.5cqw;
  }
  .floor {
    padding-top: 2.5cqw;
  }
  @media (--cramped) {
    section {
      padding-inline: 0.3rem;
    }
    div {
      --card: 30cqw;
      flex-wrap: wrap;
      gap: 0.4rem;
    }
  }
</style>
