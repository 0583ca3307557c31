<!-- Every deck of the tournament: face down while it is sealed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tournamentDecks as t } from '../../../i18n/texts';
  import { read } from '../../../net/read.svelte';
  import type { DeckCommit, EventView } from '../../../protocol';
  import PlayingCard from '../../../ui/cards/PlayingCard.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { navigate, route } from '../../../ui/navigation/router.svelte';
  import { type Commits, noteCommits } from './commits';
  import DeckSheet from './DeckSheet.svelte';

  const { event }: { event: EventView } = $props();
  const id = $derived(event.id);
  const finished = $derived(event.phase === 'finished');
  const commits = read('GET /api/events/{event}/decks', {
    given: () => ({ event: id }),
    version: () => finished,
  });
  // Decks open in order, so the crowd need not ask again at each.
  const isOpen = (deck: DeckCommit) => deck.open || deck.number < event.decks_scored;
  const decks = $derived(commits.value?.decks.map((deck) => ({ ...deck, open: isOpen(deck) })) ?? []);
  const hashOf = (number: number) => `deck-${number + 1}`;

  let noted = $state.raw<Commits>({});
  // In the address, so that Back from a review returns to it.
  const chosen = $derived(decks.find(({ number }) => route.hash === hashOf(number)));
  const choose = (number?: number) =>
    navigate(number === undefined ? `/e/${id}` : `/e/${id}#${hashOf(number)}`, { replace: true });

  $effect(() => {
    if (commits.value) noted = { ...noteCommits(id, commits.value.decks), ...untrack(() => noted) };
  });
</script>

<Fold
  title={t.decks}
  note={commits.value && t.opened({ open: decks.filter(isOpen).length, decks: decks.length })}
>
  <Loaded read={commits} small>
    <div class="baize">
      {#each { length: decks.at(-1)?.round ?? 0 }, index (index)}
        <div role="group" aria-label={t.round({ round: index + 1 })}>
          <small aria-hidden="true">{t.round({ round: index + 1 })}</small>
          {#each decks.filter(({ round }) => round === index + 1) as { number, open } (number)}
            <button
              class={{ open }}
              aria-haspopup="dialog"
              aria-label={open ? t.deck({ deck: number + 1 }) : t.sealedDeck({ deck: number + 1 })}
              onclick={() => choose(number)}
            >
              {#if open}{number + 1}{:else}<PlayingCard card={null} /><span><Icon name="lock" /></span>{/if}
            </button>
          {/each}
        </div>
      {/each}
    </div>
  </Loaded>
</Fold>

{#if chosen}
  <DeckSheet event={id} deck={chosen} noted={noted[chosen.number]} onclose={() => choose()} />
{/if}

<style>
  .baize {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5rem 1.2rem;
    padding: 0.6rem 0.5rem 0.9rem;
  }
  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem;
    max-width: 9rem;
  }
  small {
    width: 100%;
    font-weight: 800;
    text-align: center;
    text-shadow: 0 1px 2px var(--black);
  }
  button {
    position: relative;
    width: var(--touch);
    height: 3.85rem;
  }
  .open {
    border-radius: var(--radius-tiny);
    background: var(--note);
    box-shadow:
      2px 2px 0 var(--paper-edge),
      var(--shadow);
    color: var(--cobalt);
    font: 700 var(--font-size-140) var(--font-display);
  }
  span {
    position: absolute;
    inset: calc(50% - 0.8rem);
    display: grid;
    place-content: center;
    border-radius: 50%;
    background: var(--red-dark);
    box-shadow: 0 0 0 1px var(--brass);
    font-size: var(--font-size-75);
  }
</style>
