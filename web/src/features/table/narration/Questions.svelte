<!-- The questions that a glance answers, as keys and as buttons. Only one that has the keyboard is drawn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { narration as t } from '../../../i18n/texts';
  import { interrupt } from '../../../ui/announcements.svelte';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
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
  let open = $state<Question | null>(null);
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

<section class={open ? 'panel questions' : 'sr-only'} style:z-index={LAYER.stamp}>
  <h2 class="sr-only" id="{id}-ask">{t.ask}</h2>
  <div
    role="toolbar"
    tabindex="-1"
    aria-labelledby="{id}-ask"
    onkeydown={(event) => stepAlong(toolbar, event.key) && event.stopPropagation()}
    bind:this={toolbar}
    {@attach watching && restingPlace}
  >
    <Icon name="left" />
    {#each questions as question (question)}
      {const { key, label } = $derived(t.questions[question])}
      <span class={{ 'sr-only': open !== question }}>
        <Button
          kind="wood"
          tabindex={question === (open ?? questions[0]) ? 0 : -1}
          aria-keyshortcuts={key}
          onclick={() => ask(question)}
          onfocus={({ currentTarget }) => (open = currentTarget.matches(':focus-visible') ? question : null)}
          onblur={() => (open = null)}
        >
          <kbd aria-hidden="true">{key}</kbd>{label}
        </Button>
      </span>
    {/each}
    <Icon name="right" />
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
    inset: max(60px, 3.6rem) min(0.5rem, 3vw) auto;
    max-width: 22rem;
    max-height: calc(100% - max(60px, 3.6rem) - 0.5rem);
    margin-inline: auto;
    padding: min(0.7rem, 4vw);
    overflow-y: auto;
    font-size: var(--font-size-90);
  }
  [role='toolbar'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--brass-light);
  }
  span {
    min-width: 0;
  }
  span > :global(button) {
    max-width: 100%;
    padding-inline: min(1em, 3vw);
  }
  kbd {
    font: 800 1em var(--font-display);
  }
  p {
    margin: 0.6rem 0 0;
    padding: 0.4em 0.6em;
  }
</style>
