<script lang="ts">
  import { cardName, cardNames } from '../../i18n/cards';
  import { review as t } from '../../i18n/texts';
  import type { ChairView, Level, SideView } from '../../protocol';
  import PlayingCard from '../../ui/cards/PlayingCard.svelte';
  import { seatName } from '../../ui/figures/chairs';
  import Name from '../../ui/figures/Name.svelte';
  import Portrait from '../../ui/figures/Portrait.svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    chairs: ChairView[];
    seat: number;
    level: Level;
    hand: string[];
    hidden: boolean;
    taken: SideView;
    played?: string;
    /** The reader is not to see the played card. */
    faceDown: boolean;
    better?: string;
    chosen: boolean;
    onchoose: () => void;
    /** Set while the reader is to pick one of these cards. */
    onpick?: (card: string) => void;
  }

  const {
    chairs,
    seat,
    level,
    hand,
    hidden,
    taken,
    played,
    faceDown,
    better,
    chosen,
    onchoose,
    onpick,
  }: Props = $props();
  const label = $derived(hidden || !hand.length ? t.cards({ count: hand.length }) : cardNames(hand));
</script>

<div class="open-seat">
  <div class="hand" role={onpick ? 'group' : 'img'} aria-label={label}>
    {#each hand as card (card)}
      {#if onpick}
        <button class="pick" data-card={card} onclick={() => onpick(card)}>
          <span class="sr-only">{cardName(card)}</span>
          <PlayingCard {card} />
        </button>
      {:else}
        <span class={{ played: card === played, better: card === better }}>
          <PlayingCard card={hidden && (faceDown || card !== played) ? null : card} />
          {#if card === better}<i><Icon name="check" /></i>{/if}
        </span>
      {/if}
    {/each}
  </div>
  <button class={['plate', { chosen }]} aria-pressed={chosen} onclick={onchoose}>
    <span class="face"><Portrait chair={chairs[seat]} {level} /></span>
    <span class="words">
      <Name {...seatName(chairs, seat)} />
      <small>{t.taken({ count: taken.cards })}</small>
    </span>
    {#if taken.pistis.length}
      <span class="pistis" role="img" aria-label={t.pistis({ count: taken.pistis.length })}>
        <Icon name="star" />{taken.pistis.length}
      </span>
    {/if}
  </button>
</div>

<style>
  .open-seat {
    display: flex;
    flex-direction: var(--order, column);
    align-items: center;
    gap: 1.2cqh 2.5cqw;
  }
  .hand {
    --shown: min(var(--card) * var(--step, 0.5), (var(--room) - var(--card)) / 3);
    display: flex;
    justify-content: center;
    width: calc(var(--card) + 3 * var(--shown));
    height: calc(var(--card) / (var(--card-shape)));
  }
  .hand > * {
    position: relative;
    width: var(--card);
    border-radius: var(--radius-card);
  }
  .hand > * + * {
    margin-left: calc(var(--shown) - var(--card));
  }
  .pick {
    box-shadow:
      0 0 0 2px var(--brass-light),
      0 0 14px var(--brass);
    transition: translate 0.12s;
  }
  .pick:hover {
    translate: 0 -8%;
  }
  .played {
    outline: 2px dashed var(--brass-light);
    outline-offset: -1px;
  }
  .played > :global(*) {
    filter: brightness(0.55) sepia(0.3);
  }
  .better {
    box-shadow:
      0 0 0 3px var(--text-good),
      0 0 16px var(--text-good);
    translate: 0 -12%;
  }
  i {
    position: absolute;
    top: var(--tick, -0.9rem);
    left: calc(50% - 0.6rem);
    display: grid;
    place-items: center;
    width: 1.2rem;
    height: 1.2rem;
    border-radius: 50%;
    background: var(--text-good);
    color: var(--ink);
    font-size: var(--font-size-75);
  }
  .plate {
    position: relative;
    display: var(--plate, flex);
    align-items: center;
    gap: 0.35rem;
    max-width: max(33cqw, 6.6rem);
    min-height: var(--touch);
    padding: 0 0.5rem 0 0.3rem;
    font-size: clamp(var(--font-size-78), 2.4cqw, var(--font-size-95));
    font-weight: 800;
    line-height: 1.2;
    text-align: left;
  }
  .chosen {
    background: var(--gold);
    color: var(--ink);
  }
  .face {
    flex: none;
    width: clamp(1.6rem, 6cqw, 2.2rem);
  }
  .words {
    display: grid;
    min-width: 0;
  }
  small {
    font-size: var(--font-size-75);
    font-weight: 600;
    white-space: nowrap;
  }
  .pistis {
    position: absolute;
    top: -0.55rem;
    left: -0.15rem;
    display: flex;
    align-items: center;
    padding: 0 0.35em 0 0.2em;
    border-radius: 1em;
    background: var(--brass-light);
    box-shadow: 0 0 0 1px var(--ink);
    color: var(--ink);
    font-size: var(--font-size-75);
  }
  .pistis :global(svg) {
    width: 1em;
  }
  @media (--cramped) {
    .open-seat {
      gap: 0.3rem;
    }
    .hand {
      flex: none;
    }
    .plate {
      flex: auto;
      align-self: stretch;
      min-width: 0;
      max-width: none;
      padding-inline: 0.35rem;
    }
    .face {
      display: none;
    }
    .pistis {
      right: -0.15rem;
      left: auto;
    }
  }
</style>
