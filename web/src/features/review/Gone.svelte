<!-- The cards that the chosen seat had seen before this play, by rank, and the open bottom card. -->
<script lang="ts">
  import { indexOf, RANKS, SUITS } from '../../cards/cards';
  import { cardNames } from '../../i18n/cards';
  import { labelled } from '../../i18n/punctuation';
  import { review as t } from '../../i18n/texts';
  import CardRow from '../../ui/cards/CardRow.svelte';
  import { inkOf, SIGNS } from '../../ui/cards/suits';
  import type { Study } from './study.svelte';

  const { study }: { study: Study } = $props();
  const gone = $derived.by(() => {
    const { steps, closed } = study.story;
    const played = steps
      .slice(0, Math.max(study.at - 1, 0))
      .flatMap(({ play }, ply) => (study.sawCard(ply) ? play.card : []));
    const knowsClosed = (study.step ?? steps.at(-1))?.closed_seen_by === study.seat;
    return [...steps[0].pile, ...played, ...(knowsClosed ? closed : [])];
  });
</script>

<div class="known">
  <div class="gone" role="img" aria-label={labelled(t.gone, cardNames(gone))}>
    <small>{t.gone}</small>
    {#each RANKS as rank (rank)}
      <span>
        <b>{indexOf(rank)}</b>
        {#each SUITS.toReversed() as suit (suit)}
          <svg viewBox="-11 -11 22 22">
            <path d={SIGNS[suit].path} fill={gone.includes(rank + suit) ? inkOf(rank + suit) : '#0000000f'} />
          </svg>
        {/each}
      </span>
    {/each}
  </div>
  {#if study.story.bottom}
    <figure>
      <figcaption><small>{t.bottom}</small></figcaption>
      <CardRow cards={[study.story.bottom]} />
    </figure>
  {/if}
</div>

<style>
  .known {
    display: flex;
    justify-content: center;
    gap: 0.3rem;
  }
  figure {
    --card: 1.8rem;
    display: grid;
    justify-items: center;
  }
  figcaption {
    display: grid;
  }
  .gone {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
    gap: 1px;
    flex: 0 1 28rem;
    min-width: 0;
  }
  small {
    grid-column: 1 / -1;
    color: var(--text-soft);
    font-size: var(--font-size-75);
    font-weight: 700;
  }
  span {
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding: 0.1rem 5% 0.15rem;
    border-radius: var(--radius-tiny);
    background: var(--ivory);
  }
  b {
    grid-column: span 2;
    color: var(--ink);
    font: 700 var(--font-size-85) / 1.1 var(--font-display);
    text-align: center;
  }
  svg {
    justify-self: center;
    width: min(100%, 0.75rem);
  }
  @media (--cramped) {
    .known {
      flex-wrap: wrap;
    }
    .gone {
      grid-template-columns: repeat(7, minmax(0, 1fr));
    }
  }
</style>
