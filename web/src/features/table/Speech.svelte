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
  /* Clear of the scores above, and of the pile's top card. */
  :global(.large-print .board) {
    span {
      max-width: 9em;
      padding: 0.2em 0.45em;
      font-size: var(--name-size);
    }
    bdi {
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    .top {
      inset: 110% auto auto calc(50% + 3.4em);
      border-radius: 0.1em 0.9em 0.9em;
    }
    .left {
      inset: auto auto 20% 110%;
    }
    .right {
      inset: auto 110% 20% auto;
    }
  }
  :global(.large-print .board .upright) {
    span {
      max-width: 70cqw;
    }
    .left {
      inset: calc(100% + 2em) auto auto -0.6em;
      border-radius: 0.1em 0.9em 0.9em;
    }
    .top {
      inset: calc(100% + 2em) auto auto 50%;
      border-radius: 0.9em;
      translate: -50%;
    }
    .right {
      inset: calc(100% + 2em) -0.6em auto auto;
      border-radius: 0.9em 0.1em 0.9em 0.9em;
    }
  }
</style>
