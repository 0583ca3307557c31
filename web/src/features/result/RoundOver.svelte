<!-- The way on from a tournament's round: to the standings, by a press or by itself. -->
<script lang="ts">
  import { result as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import { topLayer } from '../../ui/navigation/layers.svelte';
  import type { Table } from '../table/table.svelte';

  const READING_SECONDS = 12;

  const { table }: { table: Table } = $props();
  let seconds = $state(READING_SECONDS);

  // It waits for someone who is checking the deck, or writing.
  $effect(() => {
    if (topLayer() !== 'page') return;
    const ticker = setInterval(() => (seconds > 1 ? (seconds -= 1) : table.leave()), 1000);
    return () => clearInterval(ticker);
  });
</script>

<div>
  <p>{t.standingsIn({ seconds })}</p>
  <Button kind="gold" large icon="trophy" onclick={() => table.leave()}>{t.toStandings}</Button>
</div>

<style>
  div {
    display: grid;
    gap: 0.35rem;
    font-size: var(--font-size-100);
  }
  div > :global(button.large) {
    min-height: 3.2rem;
    padding-inline: 0.5rem;
    font-size: var(--font-size-125);
  }
  p {
    font-size: var(--font-size-88);
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  @container stage (--stage-low) {
    div > :global(button.large) {
      min-height: var(--touch);
    }
  }
</style>
