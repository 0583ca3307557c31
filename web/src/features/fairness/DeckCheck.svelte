<!-- The outcome of the deck check in one line, which unfolds to what it proves. Nothing before the deal ends. -->
<script lang="ts">
  import { fairness as t } from '../../i18n/texts';
  import type { DealView } from '../../protocol';
  import type { Seen } from '../../state/seen';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { checkDeck, hashOf } from './check';
  import Fingerprints from './Fingerprints.svelte';

  const { deal, seen }: { deal: DealView; seen: Seen } = $props();
  const record = $derived(deal.result?.record);
  let unfolded = $state(false);
  const ICONS = {
    sound: 'check',
    unwitnessed: 'eye',
    wrong_hash: 'close',
    wrong_cards: 'close',
    wrong_claims: 'close',
  } as const;
</script>

{#if record}
  {const verdict = $derived(checkDeck(record, seen))}
  {#snippet seal()}<span class="seal"><Icon name={ICONS[verdict]} /></span>{/snippet}
  <div data-verdict={verdict}>
    <button
      aria-haspopup="dialog"
      aria-label={t.verdicts[verdict]}
      title={t.verdicts[verdict]}
      onclick={() => (unfolded = true)}
    >
      {@render seal()}<span class="words">{t.verdicts[verdict]}<Icon name="right" /></span>
    </button>
    {#if unfolded}
      <Dialog title={t.title} onclose={() => (unfolded = false)}>
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
        <div class="proof" tabindex="0">
          <h3>{@render seal()}{t.verdicts[verdict]}</h3>
          <p>{t.findings[verdict]}</p>
          {#if verdict === 'sound'}
            <p><b>{seen.since ? t.provesSince({ plays: seen.since }) : t.proves}</b> {t.limits}</p>
          {/if}
          <div class="prints">
            <Fingerprints
              lines={[
                [t.published, seen.commit ?? record.commit],
                [t.computed, hashOf(record)],
                [t.salt, record.salt],
                [t.deck, record.deck.join(',')],
              ]}
            />
          </div>
          <small>{t.recipe}</small>
        </div>
      </Dialog>
    {/if}
  </div>
{/if}

<style>
  [data-verdict] {
    --tone: var(--text-soft);
  }
  [data-verdict='sound'] {
    --tone: var(--text-good);
  }
  [data-verdict^='wrong'] {
    --tone: var(--text-bad);
  }
  button,
  h3 {
    display: flex;
    align-items: center;
    gap: 0.5em;
    color: var(--tone);
    text-align: left;
  }
  button {
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding-inline: 0.2rem;
    border-radius: var(--radius-field);
    font-size: var(--font-size-88);
    font-weight: 700;
    line-height: 1.15;
  }
  .words {
    display: var(--words, contents);
  }
  h3 {
    font-size: var(--font-size-120);
  }
  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2.3em;
    background: var(--tone);
    clip-path: polygon(50% 0, 100% 16%, 100% 58%, 84% 82%, 50% 100%, 16% 82%, 0 58%, 0 16%);
    color: var(--ink);
    font-size: 0.85em;
  }
  .proof {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
    font-size: var(--font-size-95);
  }
  .prints {
    padding: 0.6rem calc(0.8 * var(--gutter)) 0.3rem;
    border-radius: var(--radius-well);
    background: var(--well);
  }
</style>
