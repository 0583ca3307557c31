<!-- What this person must know before the next game: what has changed, or why they have no chair. -->
<script lang="ts">
  import { gathering as t, table as tableTexts } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { TableUpdate } from '../../protocol';
  import { changeText } from './changes';

  const { update }: { update: TableUpdate } = $props();
  const { table: view, you } = $derived(update);
  const lapse = $derived(session.player && view.lapsed[session.player.id]);
</script>

<div role="status">
  {#if you?.changed.length}
    <p class="note">
      <b>{t.changed}</b>
      {you.changed.map((term) => changeText(term, view, you.seat)).join(' · ')}
    </p>
  {:else if lapse}
    <p class="note">{tableTexts.unseated[lapse]}</p>
  {/if}
</div>

<style>
  div {
    display: contents;
  }
  p {
    padding: 0.35rem 0.6rem;
    font-size: var(--font-size-88);
    line-height: 1.25;
    text-align: center;
  }
</style>
