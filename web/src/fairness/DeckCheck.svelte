<!-- The outcome of the deck check in one line, which unfolds to what it proves. Nothing before the deal ends. -->
<script lang="ts">
  import type { DealView } from '../protocol';
  import Icon from '../ui/Icon.svelte';
  import { checkDeck, hashOf } from './check';
  import type { Seen } from './seen';
  import { t } from './texts';

  const { deal, seen }: { deal: DealView; seen: Seen } = $props();
  const record = $derived(deal.result?.record);
  const ICONS = { sound: 'check', unwitnessed: 'eye', wrong_hash: 'close', wrong_cards: 'close' } as const;
</script>

{#if record}
  {const verdict = $derived(checkDeck(record, seen))}
  <details data-verdict={verdict}>
    <summary>
      <span class="seal"><Icon name={ICONS[verdict]} /></span>
      {t.verdicts[verdict]}
      <span class="fold"><Icon name="down" /></span>
    </summary>
    <div>
      <p>{t.findings[verdict]}</p>
      {#if verdict === 'sound'}
        <p><b>{seen.since ? t.provesSince(seen.since) : t.proves}</b> {t.limits}</p>
      {/if}
      <dl>
        <dt>{t.published}</dt>
        <dd>{seen.commit ?? record.commit}</dd>
        <dt>{t.computed}</dt>
        <dd>{hashOf(record)}</dd>
        <dt>{t.salt}</dt>
        <dd>{record.salt}</dd>
        <dt>{t.deck}</dt>
        <dd>{record.deck.join(',')}</dd>
      </dl>
      <p>{t.recipe}</p>
    </div>
  </details>
{/if}

<style>
  details {
    --tone: var(--text-soft);
    font-size: 0.875rem;
  }
  [data-verdict='sound'] {
    --tone: var(--text-good);
  }
  [data-verdict^='wrong'] {
    --tone: var(--text-bad);
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    min-height: 2.75rem;
    border-radius: 1.4rem;
    color: var(--tone);
    font-weight: 700;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  .seal {
    display: grid;
    place-items: center;
    width: 1.4rem;
    height: 1.55rem;
    background: var(--tone);
    clip-path: polygon(50% 0, 100% 16%, 100% 58%, 84% 82%, 50% 100%, 16% 82%, 0 58%, 0 16%);
    color: var(--ink);
    font-size: 0.75rem;
  }
  [open] .fold {
    rotate: 180deg;
  }
  div {
    padding: 2px 0.9rem;
    border-radius: var(--radius);
    background: var(--well);
    text-align: left;
  }
  p,
  dl {
    margin: 0.6rem 0;
  }
  dt {
    color: var(--brass-light);
    font-weight: 700;
  }
  dd {
    margin: 0 0 0.4rem;
    color: var(--text-soft);
    font:
      0.75rem/1.4 ui-monospace,
      monospace;
    word-break: break-all;
    user-select: all;
  }
</style>
