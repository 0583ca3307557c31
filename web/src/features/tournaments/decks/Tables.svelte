<!-- What each table made of a deck, for the side that led: the reader's own table, then the best first. -->
<script lang="ts">
  import { PARTNERSHIP_SEATS, partnerOf, seatOfPly, sideOf } from '../../../cards/seats';
  import { signed } from '../../../i18n/figures';
  import { common, tournamentDecks as t } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import type { OpenDeck, TablePlay } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import { namingAmong } from '../../../ui/figures/names';
  import Icon from '../../../ui/Icon.svelte';
  import { keep } from '../../../ui/navigation/places.svelte';
  import Sentence from '../../../ui/Sentence.svelte';
  import { scoreText } from '../standings/places.svelte';

  const FIRST_SHOWN = 8;

  const { deck }: { deck: OpenDeck } = $props();
  let unfolded = $state(false);

  const leader = $derived(seatOfPly(deck.dealer, PARTNERSHIP_SEATS, 0));
  const forLeader = (margin: number) => (sideOf(leader, 2) ? -margin : margin);
  const isOwn = ({ seats }: TablePlay) => seats.some((player) => player && player.id === session.player?.id);
  const tables = $derived(
    [...deck.tables].sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)) || forLeader(b.margin - a.margin)),
  );
  const naming = $derived(namingAmong(tables.flatMap(({ seats }) => seats.filter((player) => !!player))));

  keep(
    'tables',
    () => unfolded,
    (was) => (unfolded = was),
  );
</script>

{#snippet side({ seats, level }: TablePlay, first: number)}
  {const players = $derived([seats[first % PARTNERSHIP_SEATS], seats[partnerOf(first)]])}
  {#if players.some(Boolean)}
    {#each players as player, index (index)}
      {index ? ' & ' : ''}
      {#if player}<Name {...naming(player)} />{:else}<i>{common.computer}</i>{/if}
    {/each}
  {:else}
    <i>{t.computers({ level: common.levels[level] })}</i>
  {/if}
{/snippet}

<section class="note" aria-label={t.tables}>
  <h3>{t.tables}</h3>
  <p>{deck.mean === null ? t.unscored : t.mean({ mean: scoreText(forLeader(deck.mean)) })}</p>
  <ul>
    {#each unfolded ? tables : tables.slice(0, FIRST_SHOWN) as table (table.deal)}
      <li aria-current={isOwn(table)}>
        <a href="/deal/{table.deal}" title={t.review}>
          <span class="sides">
            <b>{@render side(table, leader)}</b>
            {#if table.seats.some(Boolean)}<small>
                <Sentence text={(names) => t.against({ names })}>{@render side(table, leader + 1)}</Sentence>
              </small>{/if}
          </span>
          <span class="margin">
            <span class="sr-only">{t.margin}</span>
            {signed(forLeader(table.margin), 0)}
          </span>
          <Icon name="right" />
        </a>
      </li>
    {/each}
  </ul>
</section>
{#if !unfolded && tables.length > FIRST_SHOWN}
  <Button kind="quiet" icon="down" onclick={() => (unfolded = true)}>
    {t.showAll({ tables: tables.length })}
  </Button>
{/if}

<style>
  section {
    padding: 0.6rem 0.4rem 0.3rem;
  }
  h3,
  p {
    color: var(--cobalt);
    text-align: center;
  }
  p {
    font-size: var(--font-size-85);
    font-weight: 700;
  }
  ul {
    margin: 0.4rem 0 0;
  }
  li {
    border-top: 1px solid var(--ink-line-blue);
  }
  [aria-current='true'] {
    background: var(--glow-35);
  }
  a {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.3rem;
    min-height: var(--touch);
    padding: 0.3rem 0 0.3rem 0.3rem;
    color: inherit;
    text-decoration: none;
  }
  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    font-size: var(--font-size-90);
    line-height: 1.3;
  }
  .margin {
    font: 700 var(--font-size-120) var(--font-display);
  }
  @media (--cramped) {
    a {
      flex-wrap: wrap;
      justify-content: end;
      row-gap: 0;
    }
    .sides {
      flex-basis: 100%;
    }
  }
</style>
