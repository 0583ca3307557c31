<!-- What a player has just said, beside their portrait. The chat itself tells screen readers. -->
<script lang="ts">
  import { lineText } from '../../i18n/chat';
  import type { ChatLine } from '../../protocol';
  import { contacts } from '../../state/contacts.svelte';
  import type { Place } from '../../ui/figures/places';

  const { line, place }: { line: ChatLine; place: Place } = $props();
</script>

{#if !contacts.blocks(line.player.id)}
  <span class={['note', 'speech', ['bottom', 'right', 'top', 'left'][place]]} aria-hidden="true">
    <bdi>{lineText(line)}</bdi>
  </span>
{/if}

<style>
  span {
    position: absolute;
    z-index: 1;
    width: max-content;
    max-width: 10em;
    padding: 0.35em 0.7em;
    font-size: 0.88em;
    font-weight: 700;
    line-height: 1.2;
    animation: pop 0.2s ease-out;
    pointer-events: none;
  }
  bdi {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .bottom,
  .left {
    bottom: var(--speech-above, 108%);
    left: 30%;
    border-bottom-left-radius: 0.1em;
  }
  .right {
    right: 30%;
    bottom: var(--speech-above, 108%);
    border-bottom-right-radius: 0.1em;
  }
  .top {
    top: 92%;
    right: 125%;
    /* It has less than half of a narrow screen. */
    max-width: min(10em, 36vw);
    border-top-right-radius: 0.1em;
  }
  @keyframes pop {
    from {
      opacity: 0;
      transform: scale(0.7);
    }
  }
  /* Under the names of those at the top, since the scores are above them. */
  :global(.large-print .board) {
    span {
      max-width: min(10em, 62cqw);
      padding: 0.25em 0.45em;
      font-size: var(--name-size);
    }
    .top {
      top: calc(100% + 2.2em);
      right: auto;
      left: 50%;
      border-radius: 0.9em;
      translate: -50%;
    }
  }
  :global(.large-print .board .upright) {
    .left,
    .right {
      top: calc(100% + 2.2em);
      bottom: auto;
      border-radius: 0.9em;
    }
    .left {
      left: -0.6em;
    }
    .right {
      right: -0.6em;
    }
  }
</style>
