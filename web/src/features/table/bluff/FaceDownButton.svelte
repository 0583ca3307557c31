<!-- The first half of a claim. It holds for this turn alone, so that no card goes face down by itself. -->
<script lang="ts">
  import { bluff as t } from '../../../i18n/texts';
  import Button from '../../../ui/Button.svelte';
  import PlayingCard from '../../../ui/cards/PlayingCard.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { keysOf } from '../../../ui/navigation/layers.svelte';
  import { isShortcut } from '../keys';
  import type { Table } from '../table.svelte';
  import Key from './Key.svelte';

  const { table, stake }: { table: Table; stake: number } = $props();
  const { faceDown } = $derived(table.moves);

  function press({ detail }: MouseEvent) {
    // The second click of a double click was meant for whatever was here before.
    table.moves.turnOver(!faceDown && detail < 2);
  }

  function onkeydown(event: KeyboardEvent) {
    if (isShortcut(event, 'f') && !table.chat.open) table.moves.turnOver(!faceDown);
    if (event.key === 'Escape' && faceDown) table.moves.turnOver(false);
  }
</script>

<svelte:window onkeydown={keysOf('page', onkeydown)} />

<div class={['offer', { advised: table.moves.hint?.claim && !faceDown }]}>
  <Button
    kind={faceDown ? 'danger' : 'wood'}
    aria-label={t.faceDown}
    aria-pressed={faceDown}
    aria-keyshortcuts="F"
    onclick={press}
  >
    <i><PlayingCard card={null} /></i>
    {faceDown ? t.pickCard : t.faceDown}
    {#if faceDown}<Icon name="close" />{:else}<b>{stake}</b>{/if}
    <Key name="F" />
  </Button>
</div>

<style>
  .offer {
    margin-bottom: 0.35em;
    border-radius: var(--radius-button);
    box-shadow: 0 0 0 2px var(--brass);
    font-size: max(var(--font-size-88), 0.9em);
    pointer-events: auto;
  }
  .offer > :global(button) {
    display: flex;
    gap: 0.4em;
    padding-inline: 0.7em 0.6em;
  }
  .advised {
    box-shadow: var(--advised);
  }
  i {
    flex: none;
    width: 1.35em;
    transform: rotate(-10deg);
  }
  b {
    flex: none;
    width: 1.8em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.9em;
    line-height: 1.8;
  }
  :global(.large-print) .offer {
    margin-bottom: 0.2em;
    font-size: var(--name-size);
  }
  :global(.large-print) i {
    display: none;
  }
</style>
