<!-- The chalkboard's title. -->
<script lang="ts">
  import { tournamentStandings as t } from '../../../i18n/texts';
  import type { EventView } from '../../../protocol';

  const { event }: { event: EventView } = $props();
  const { plan, decks_scored: scored } = $derived(event);
</script>

<header>
  <h2>{event.phase === 'gathering' ? t.here : t.standings}</h2>
  {scored ? t.after({ scored, decks: plan.rounds * plan.deals }) : t.players({ count: event.entrants })}
</header>

<style>
  header {
    padding-bottom: 0.5em;
    border-bottom: 0.15em solid var(--shine-60);
    font-size: 0.8125em;
    font-weight: 700;
    text-align: center;
  }
  h2 {
    font-size: 1.7em;
  }
</style>
