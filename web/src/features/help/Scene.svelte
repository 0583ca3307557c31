<!-- A strip of felt with cards on it: what lies on the table, what is held or played, and what comes of it. -->
<script lang="ts">
  import { helpRules as t } from '../../i18n/texts';
  import CardRow from '../../ui/cards/CardRow.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    pile?: (string | null)[];
    hand?: string[];
    /** The card of the hand that the advice picks. */
    pick?: string;
    /** Null for a card laid face down. */
    played?: string | null;
    outcome?: string;
    triumph?: boolean;
  }

  const { pile, hand, pick, played, outcome, triumph = false }: Props = $props();
</script>

<figure class={['baize', { pick }]}>
  {#if pile}
    <div style:--step={pile[0] ? 0.5 : 0.14}>
      {#if pile.length}<CardRow cards={pile} />{:else}<span class="empty"></span>{/if}
      {#if hand}<small>{t.table}</small>{/if}
    </div>
  {/if}
  {#if played !== undefined}
    <span class="arrow"><Icon name="arrow" /></span>
    <div class="played"><CardRow cards={[played]} /></div>
  {/if}
  {#if hand}
    <div>
      <CardRow cards={hand} raised={pick} fanned />
      <small>{t.hand}</small>
    </div>
  {/if}
  {#if outcome}<figcaption class={{ triumph }}>{outcome}</figcaption>{/if}
</figure>

<style>
  figure {
    --card: min(18cqw, 5rem);
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 0.6rem 1.1rem;
    min-height: calc(var(--card) / (var(--card-shape)) + 4rem);
    margin: 4px 4px 0.9rem;
    padding: 0.9rem 0.5rem 0.6rem;
    color: var(--brass-light);
  }
  div {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
  }
  .pick {
    --card: min(16cqw, 5rem);
    column-gap: 8cqw;
    padding-top: 1.7rem;
  }
  .pick small {
    margin-top: -0.3rem;
    font-size: var(--font-size-80);
    font-weight: 600;
  }
  .empty {
    width: var(--card);
    aspect-ratio: var(--card-shape);
    border: 2px dashed var(--line);
    border-radius: var(--radius-card);
  }
  .arrow {
    font-size: var(--font-size-120);
    rotate: 180deg;
  }
  .played {
    rotate: 8deg;
    filter: drop-shadow(0 0 7px var(--line-strong));
  }
  small,
  figcaption {
    color: var(--ivory);
    font-size: var(--font-size-90);
    font-weight: 800;
    text-align: center;
  }
  figcaption {
    flex-basis: 100%;
  }
  .triumph {
    color: var(--brass-light);
    font: 700 var(--font-size-130) / 1 var(--font-display);
    text-shadow: var(--shadow-heading);
  }
  @media (--cramped) {
    figure {
      --card: 21cqw;
      column-gap: 0.4rem;
    }
    .pick {
      --card: 24cqw;
      row-gap: 1.2rem;
    }
  }
</style>
