<!-- One deck: its fingerprint and, once it is open, its cards and what every table made of them. -->
<script lang="ts">
  import { fairness, tournamentDecks as t } from '../../../i18n/texts';
  import { read } from '../../../net/read.svelte';
  import type { DeckCommit } from '../../../protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { hashOf } from '../../fairness/check';
  import Fingerprints from '../../fairness/Fingerprints.svelte';
  import { checkOpenDeck } from './commits';
  import Hands from './Hands.svelte';
  import Tables from './Tables.svelte';

  interface Props {
    event: string;
    deck: DeckCommit;
    /** The fingerprint that this browser saw while the deck was sealed. */
    noted: string | undefined;
    onclose: () => void;
  }

  const { event, deck, noted, onclose }: Props = $props();
  const open = read('GET /api/events/{event}/decks/{number}', {
    given: () => ({ event, number: deck.number }),
    when: () => deck.open,
  });
</script>

<Dialog title={t.deck({ deck: deck.number + 1 })} {onclose}>
  <div class="sheet">
    {#if deck.open}
      <Loaded read={open} small>
        {#snippet children(opened)}
          {const verdict = $derived(checkOpenDeck(opened, noted))}
          <div data-verdict={verdict}>
            <Fold title={fairness.verdicts[verdict]} open={verdict === 'wrong_hash'}>
              <p>{t.findings[verdict]} {verdict === 'sound' ? fairness.limits : ''}</p>
              <Fingerprints
                lines={[
                  [fairness.published, noted ?? opened.commit],
                  [fairness.computed, hashOf(opened)],
                  [fairness.salt, opened.salt],
                  [fairness.deck, opened.deck.join(',')],
                ]}
              />
              <small>{fairness.recipe}</small>
            </Fold>
          </div>
          <Tables deck={opened} />
          <Hands deck={opened} />
        {/snippet}
      </Loaded>
    {:else}
      <p>{t.sealed}</p>
      <Fingerprints lines={[[fairness.published, noted ?? deck.commit]]} />
    {/if}
  </div>
</Dialog>

<style>
  .sheet {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
  }
  p {
    margin: 0 0 0.6rem;
    font-size: var(--font-size-95);
  }
  [data-verdict='sound'] :global(summary) {
    color: var(--text-good);
  }
  [data-verdict='wrong_hash'] :global(summary) {
    color: var(--text-bad);
  }
</style>
