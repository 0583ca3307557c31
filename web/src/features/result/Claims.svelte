<!-- The deal's believed claims, or its challenged ones, each with its card face up. -->
<script lang="ts">
  import { sameRank } from '../../cards/cards';
  import { seatOfPly } from '../../cards/seats';
  import { result as t } from '../../i18n/texts';
  import type { DealRecord } from '../../protocol';
  import CardRow from '../../ui/cards/CardRow.svelte';
  import SideName from '../table/SideName.svelte';
  import type { Side } from '../table/sides';

  const { record, sides, challenged }: { record: DealRecord; sides: Side[]; challenged: boolean } = $props();
  const { plays, dealer, rules } = $derived(record);
  // The first card has no lone card under it, so only a forged record claims it.
  const claims = $derived(record.claims.filter((claim) => claim.challenged === challenged && claim.ply > 0));
</script>

{#if claims.length}
  <div class={['claims', { believed: !challenged }]}>
    {const title = $derived(challenged ? t.challenged : t.believed)}
    <p>{title}</p>
    <ul aria-label={title}>
      {#each claims as { ply } (ply)}
        {const cards = $derived(plays.slice(ply - 1, ply + 1))}
        {const bluff = $derived(!sameRank(cards[0], cards[1]))}
        {const side = $derived(
          sides.find(({ seats }) => seats.includes(seatOfPly(dealer, rules.seats, ply))),
        )}
        <li class={{ bluff }}>
          <CardRow {cards} />
          <span class="who">
            {#if side}<SideName {side} />{/if}
            <b>{(challenged ? t.ifChallenged : t.ifBelieved)({ bluff })}</b>
          </span>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .claims {
    --card: 2.1em;
    --step: 0.5;
    padding-bottom: 0.7em;
  }
  p {
    margin: 0.4em 0 0.3em;
    padding-top: 0.3em;
    border-top: 1px solid var(--ink-line);
    font: 700 0.92em/1.2 var(--font-display);
  }
  .believed {
    padding-bottom: 0.3em;
    border-bottom: 1px solid var(--ink-line);
  }
  .believed p {
    margin: 0 0 0.2em;
    padding: 0;
    border: 0;
  }
  @container stage (--stage-compact) or (--stage-narrow) {
    .believed {
      --card: 1.7em;
    }
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.2em), 1fr));
    gap: 0.4em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .who {
    flex: 1;
    min-width: 0;
    font-size: max(var(--font-size-75), 0.8em);
    font-weight: 700;
    line-height: 1.2;
  }
  .who :global(bdi) {
    margin-left: 0;
  }
  b {
    display: block;
    color: var(--teal-dark);
    font-weight: 800;
  }
  .bluff b {
    color: var(--ink-bad);
  }
  @media (--cramped) {
    .who {
      font-size: var(--font-size-90);
    }
    .believed {
      border: 0;
    }
  }
</style>
