<!-- What the table says to the player, beside their hand. -->
<script lang="ts">
  import { cardName } from '../../i18n/cards';
  import { reasonText } from '../../i18n/reasons';
  import { bluff, table as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import { seatName } from '../../ui/figures/chairs';
  import TeaMaker from '../../ui/figures/TeaMaker.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import At from './At.svelte';
  import AnswerPanel from './bluff/AnswerPanel.svelte';
  import FaceDownButton from './bluff/FaceDownButton.svelte';
  import type { Lesson } from './coach/coach';
  import { LAYER, type Scene } from './scene';
  import type { Table } from './table.svelte';
  import TeaBreak from './TeaBreak.svelte';

  const HINT_BUTTON_PX = 46;

  interface Props {
    table: Table;
    scene: Scene;
    /** The coach's words, in the guided game. */
    lesson?: Lesson;
    /** The height of all that it says. */
    height: number;
  }

  let { table, scene, lesson, height = $bindable() }: Props = $props();
  const { layout, you, view, deal } = $derived(scene);
  const { held, hint, claim } = $derived(table.moves);
  const forSpectator = $derived.by(() => {
    const open = table.removed ? [] : view.chairs.filter((chair) => chair.replaceable);
    if (open.some((chair) => chair.kind === 'computer')) return t.takeAChair;
    if (view.stands) return t.awaitsPlayer;
    return open.length && view.options.target ? t.seatSoon : t.watching;
  });
  const words = $derived(
    hint
      ? `${(hint.claim ? bluff.layFaceDown : t.hintIs)({ card: cardName(hint.card) })} ${reasonText(hint)}`
      : lesson?.text,
  );
  const tea = $derived(view.tea_break);
  const answering = $derived(table.moves.asked && !held && !tea);
  const claiming = $derived(table.moves.mayClaim && !tea);
  const brief = $derived(!(held || tea || words || answering || claiming) && deal.turn !== null);
</script>

<div
  class={['voice', { upright: layout.upright }]}
  style:left="{layout.voice.left}px"
  style:width="{layout.voice.width +
    (layout.upright && !layout.print && lesson?.card ? HINT_BUTTON_PX : 0)}px"
  style:height="{layout.voice.height}px"
  style:z-index={LAYER.words}
>
  <div class="saying" bind:offsetHeight={height}>
    {#if tea}<TeaBreak {table} {view} {you} called={tea} />{/if}
    <div role="status">
      {#if held && !tea}
        <div class="note held">
          {view.stands ? t.gameWaits : t.held}
          <Button onclick={() => table.act({ type: 'reclaim' })}>{t.reclaim}</Button>
        </div>
      {:else if words}
        {#key words}
          <p class="note"><span class="coach"><TeaMaker /></span>{words}</p>
        {/key}
      {/if}
    </div>
    {#if claim && answering}
      {#key claim.ply}<AnswerPanel {table} {claim} />{/key}
    {:else if claiming}
      <div class="claiming">
        {#if !words}<p class="mine">{t.yourTurn}</p>{/if}
        <FaceDownButton {table} stake={deal.stake} />
      </div>
    {:else if brief && !layout.prompt}
      <div class="brief">{@render word()}</div>
    {/if}
  </div>
</div>

{#if brief && layout.prompt}
  <At point={layout.prompt} layer={LAYER.seat}>{@render word()}</At>
{/if}

{#snippet word()}
  {#if !you && !claim}
    <p class="plate word">
      <Icon name="eye" />
      {forSpectator}
    </p>
  {:else if view.paused && view.options.clock}
    <p class="plate word"><Icon name="pause" />{t.paused}</p>
  {:else if table.moves.myTurn}
    <p class="mine">{t.yourTurn}</p>
  {:else if deal.turn !== null && deal.turn !== you?.seat}
    <p class="word other">
      <Sentence text={(name) => (claim ? bluff.toAnswer : t.toPlay)({ name })}>
        <bdi>{seatName(view.chairs, deal.turn).name}</bdi>
      </Sentence>
    </p>
  {/if}
{/snippet}

<style>
  .voice {
    position: absolute;
    top: 0;
    display: grid;
    grid-template-columns: 100%;
    align-content: end;
    pointer-events: none;
  }
  .note {
    position: relative;
    padding: 0.5em 0.7em;
    font-size: 0.86em;
    font-weight: 700;
    line-height: 1.25;
    animation: appear 0.2s ease-out;
  }
  .coach {
    float: left;
    width: 2.9em;
    margin: -0.95em 0.45em 0 -1.1em;
  }
  .held {
    display: grid;
    gap: 0.3em;
    padding-bottom: 0.75em;
    text-align: center;
    pointer-events: auto;
  }
  .claiming {
    display: grid;
    justify-items: center;
    gap: 0.5em;
    padding-top: 0.5em;
  }
  .word {
    max-width: 12em;
    padding: 0.3em 0.8em;
    font-size: 0.85em;
    font-weight: 700;
    text-align: center;
  }
  .other {
    display: flex;
    gap: 0.3em;
    border-radius: 1em;
    background: var(--veil);
    white-space: nowrap;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .mine {
    padding: 0.25em 1.5em 0.3em;
    background: var(--gold);
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%, 0.6em 50%);
    color: var(--ink);
    font: 700 1.05em/1.25 var(--font-display);
    animation: appear 0.25s ease-out;
  }
  :global(.large-print) {
    .note {
      padding: 0.35em 0.5em;
      font-size: var(--name-size);
      line-height: 1.18;
    }
    .coach {
      display: none;
    }
    .held > :global(button) {
      margin-bottom: 0.2em;
      padding-inline: 0.4em;
    }
    .brief {
      display: flex;
      justify-content: center;
    }
    .word {
      max-width: 100%;
      padding: 0.25em 0.5em;
      line-height: 1.2;
    }
    .other {
      flex-wrap: wrap;
      justify-content: center;
      row-gap: 0;
    }
    .mine {
      padding: 0.15em 0.8em 0.2em;
      text-align: center;
    }
    .upright .mine {
      font-size: 1.15em;
    }
    .claiming {
      gap: 0.3em;
      padding: 0;
    }
    .upright .claiming {
      display: flex;
      align-items: center;
      justify-content: center;
    }
    .upright .claiming .mine {
      flex: 0 0 min-content;
      padding: 0.15em 0.75em 0.2em;
      font-size: 1em;
      line-height: 1.05;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
      transform: scale(0.88);
    }
  }
</style>
