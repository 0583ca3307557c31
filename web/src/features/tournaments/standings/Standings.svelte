<script lang="ts">
  import { common, tournamentStandings as t } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import type { EventPlace, EventUpdate } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import { answersTo, namingAmong } from '../../../ui/figures/names';
  import TeaGlass from '../../../ui/figures/TeaGlass.svelte';
  import { keep } from '../../../ui/navigation/places.svelte';
  import BoardTitle from './BoardTitle.svelte';
  import PlaceLine from './PlaceLine.svelte';
  import { allPlaces, holds, placeKey } from './places.svelte';
  import PlaceSheet from './PlaceSheet.svelte';

  const FIRST_SHOWN = 20;
  const MOST_FACES = 100;

  const { update }: { update: EventUpdate } = $props();
  const { event, you } = $derived(update);

  let unfolded = $state(false);
  let sought = $state('');
  let chosen = $state.raw<EventPlace>();

  keep(
    'standings',
    // The sheet opens again for someone who left it by one of its links, and not for one who was called to a table.
    (to) => ({ unfolded, sought, chosen: /^\/(deal|p)\//.test(to) ? chosen : undefined }),
    (was) => ({ unfolded, sought, chosen } = was),
  );

  const all = allPlaces(
    () => event,
    () => unfolded,
  );
  const isYou = (place: EventPlace) => holds(place, session.player?.id);
  const known = $derived(you.place && !all.places.some(isYou) ? [...all.places, you.place] : all.places);
  const naming = $derived(namingAmong(known.flatMap(({ players }) => players)));
  const matches = ({ players }: EventPlace) => players.some((player) => answersTo(player, sought));
  const shown = $derived(
    unfolded ? known.filter(matches) : known.filter((place, index) => index < FIRST_SHOWN || isYou(place)),
  );
</script>

<section class="chalkboard" aria-label={t.standings}>
  <BoardTitle {event} />
  {#if unfolded}<input type="text" bind:value={sought} aria-label={t.find} placeholder={t.find} />{/if}
  {#if shown.length}
    <ol>
      {#each shown as place, index (placeKey(place))}
        <li aria-current={isYou(place)} class={{ apart: !unfolded && index === FIRST_SHOWN }}>
          <button aria-haspopup="dialog" onclick={() => (chosen = place)}>
            <PlaceLine {place} {naming} ranked={event.decks_scored > 0} faces={known.length <= MOST_FACES} />
            {#if isYou(place)}<span class="sr-only">{common.you}</span>{/if}
          </button>
        </li>
      {/each}
    </ol>
  {:else}
    <div class="chalk-empty"><span><TeaGlass /></span>{event.lines ? t.noMatch : t.nobody}</div>
  {/if}
  {#if !unfolded && event.lines > shown.length}
    <Button kind="quiet" icon="down" onclick={() => (unfolded = true)}>
      {t.showAll({ places: event.lines })}
    </Button>
  {/if}
  {#if all.problem}<p role="alert">{all.problem}</p>{/if}
  {#if event.decks_scored}
    <p>{t.tap}</p>
  {:else if event.phase === 'playing'}
    <p>{t.noScores}</p>
  {/if}
</section>

{#if chosen}
  {const key = $derived(placeKey(chosen))}
  <PlaceSheet
    {update}
    place={known.find((place) => holds(place, key)) ?? chosen}
    {naming}
    onclose={() => (chosen = undefined)}
  />
{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }
  li {
    border-bottom: 1px dashed var(--shine-20);
  }
  /* The reader's line stays at the edge of the window when its place is out of sight. */
  li[aria-current='true'] {
    position: sticky;
    inset-block: var(--top) 0;
    z-index: 1;
    border-radius: var(--radius-small);
    background: var(--slate-lit);
    box-shadow: 0 0 0.4rem var(--shade-65);
    color: var(--chalk-yellow);
  }
  .apart {
    margin-top: 1rem;
  }
  li button {
    display: flex;
    width: 100%;
    min-height: 2.9rem;
    align-items: center;
    padding: 0.1rem 0.4rem 0.1rem 0.2rem;
    border-radius: var(--radius-small);
    font-size: clamp(var(--font-size-90), 4.3vw, var(--font-size-105));
  }
  li button:hover {
    background: var(--shine-6);
  }
  p {
    margin: auto 0 0;
    font-size: var(--font-size-81);
    text-align: center;
    text-wrap: balance;
  }
  @media (--cramped) {
    li[aria-current='true'] {
      position: static;
    }
  }
</style>
