<!-- The reported player's lines as they stood. Any of them can be taken out of the chat. -->
<script lang="ts">
  import '../../ui/theme/bubble.css';
  import { SvelteSet } from 'svelte/reactivity';
  import { dateText } from '../../i18n/dates';
  import { chat, moderation as t } from '../../i18n/texts';
  import type { Quote, Report } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import { LISTS, moderate } from './acts';

  const { report, ondone }: { report: Report; ondone: () => void } = $props();
  const removed = new SvelteSet<string>();
  const removing = new Action({ changes: LISTS });

  async function remove({ id }: Quote) {
    const { player, room } = report;
    removed.add(id);
    if (await removing.run(() => moderate({ kind: 'remove_line', player, room, line: id }), id)) ondone();
    else removed.delete(id);
  }
</script>

<ul>
  {#each report.evidence as quote (quote.id)}
    {const text = $derived(quote.phrase ? chat.phrases[quote.phrase] : (quote.text ?? ''))}
    {const reported = $derived(quote.id === report.line)}
    {const gone = $derived(quote.removed || removed.has(quote.id))}
    <li class={{ reported, gone }}>
      <p class="chat-bubble">
        <small>
          {[gone ? t.removed : reported && t.reportedLine, dateText(quote.at)].filter(Boolean).join(' · ')}
        </small>
        <bdi>{text}</bdi>
      </p>
      <Button
        kind={reported ? 'danger' : 'wood'}
        round
        icon="bin"
        disabled={gone}
        aria-label={t.removeThis({ line: text })}
        onclick={() => remove(quote)}
      />
    </li>
  {:else}
    <li>{t.noLines}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.45rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  p {
    flex: 1;
  }
  .reported p {
    box-shadow: 0 0 0 3px var(--coral);
    font-weight: 800;
  }
  .gone bdi {
    text-decoration: line-through;
  }
  small {
    display: block;
    color: var(--cobalt);
    font-size: var(--font-size-75);
    font-weight: 700;
  }
  @media (--cramped) {
    li {
      flex-wrap: wrap;
      justify-content: end;
    }
    p {
      flex-basis: 100%;
      min-width: 0;
    }
  }
</style>
