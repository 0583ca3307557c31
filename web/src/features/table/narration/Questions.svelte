<!-- The questions that a glance answers, as keys and as buttons. They show only while a keyboard is on them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { narration as t } from '../../../i18n/texts';
  import { interrupt } from '../../../ui/announcements.svelte';
  import Button from '../../../ui/Button.svelte';
  import { keysOf, topModal } from '../../../ui/navigation/layers.svelte';
  import { stepAlong } from '../../../ui/toolbar';
  import { isShortcut } from '../keys';
  import { LAYER } from '../scene';
  import type { Table } from '../table.svelte';
  import { ANSWERS, type Question, questionsFor } from './answers';
  import { restingPlace } from './focus';
  import type { Moment } from './words';

  const { table, now }: { table: Table; now: Moment } = $props();
  const { narrator, clock, moves } = $derived(table);
  const id = $props.id();
  const questions = $derived(questionsFor(now));
  const recent = $derived(narrator.plays.recent(now));
  const watching = $derived(!now.you);
  let visibility = $state(document.visibilityState);
  const listening = $derived(topModal() === 'page' && visibility === 'visible');
  const late = $derived(moves.myTurn && !moves.held && clock.short && !now.table.paused);
  /** The last answer, until the table changes. */
  let shown = $derived((void now, ''));
  let open = $state(false);
  let toolbar: HTMLElement;
  let wasAway = false;

  function ask(question: Question): void {
    shown = ANSWERS[question]({ now, plays: narrator.plays, seconds: clock.seconds });
    interrupt(shown);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (table.chat.open) return;
    const question = questions.find((name) => isShortcut(event, t.questions[name].key));
    if (question) ask(question);
    if (isShortcut(event, '?')) ask('keys');
    if (!now.you || !isShortcut(event, t.goOnKey)) return;
    if (now.table.tea_break) table.act({ type: 'tea_break', on: false });
    else if (moves.held) table.act({ type: 'reclaim' });
  }

  $effect(() => {
    if (listening && wasAway) untrack(() => narrator.resume());
    wasAway = !listening;
  });
  $effect(() => {
    if (late) untrack(() => narrator.resume());
  });
</script>

<svelte:document bind:visibilityState={visibility} />
<svelte:window onkeydown={keysOf('page', onkeydown)} />

<section
  class={open ? 'panel' : 'sr-only'}
  style:z-index={LAYER.stamp}
  onfocusin={({ target }) => (open = (target as Element).matches('button:focus-visible'))}
  onfocusout={() => (open = false)}
>
  <h2 id="{id}-ask">{t.ask}</h2>
  <div
    role="toolbar"
    tabindex="-1"
    aria-labelledby="{id}-ask"
    onkeydown={(event) => stepAlong(toolbar, event.key) && event.stopPropagation()}
    bind:this={toolbar}
    {@attach watching && restingPlace}
  >
    {#each questions as question, index (question)}
      {const { key, label } = $derived(t.questions[question])}
      <Button kind="wood" tabindex={index ? -1 : 0} aria-keyshortcuts={key} onclick={() => ask(question)}>
        <kbd aria-hidden="true">{key}</kbd>{label}
      </Button>
    {/each}
  </div>
  {#if open && shown}<p class="note" aria-hidden="true">{shown}</p>{/if}
</section>
{#if recent.length}
  <div class="sr-only">
    <h2 id="{id}-plays">{t.questions.plays.label}</h2>
    <ol aria-labelledby="{id}-plays" start={now.deal.plays.length - recent.length + 1}>
      {#each recent as play, index (now.deal.plays.length - recent.length + index)}<li>{play}</li>{/each}
    </ol>
  </div>
{/if}

<style>
  .panel {
    position: absolute;
    inset: 60px 0.5rem auto;
    max-width: 30rem;
    max-height: calc(100% - 60px - 0.5rem);
    margin-inline: auto;
    padding: min(0.9rem, 5vw);
    overflow-y: auto;
    font-size: var(--font-size-90);
  }
  h2 {
    margin: 0 0 0.5rem;
    font-size: var(--font-size-110);
  }
  [role='toolbar'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  [role='toolbar'] > :global(button) {
    flex: auto;
  }
  kbd {
    color: var(--brass-light);
    font: 800 1em var(--font-display);
  }
  p {
    margin: 0.75rem 0 0;
    padding: 0.5rem 0.75rem;
  }
</style>
