<!-- All 48 plays at a glance, for a mouse, and by name for a screen reader. The slider does the same for fingers and keys. -->
<script lang="ts">
  import { indexOf, suitOf } from '../../cards/cards';
  import { cardName } from '../../i18n/cards';
  import { narration, review as t } from '../../i18n/texts';
  import { inkOf, SIGNS } from '../../ui/cards/suits';
  import Icon from '../../ui/Icon.svelte';
  import { stepName } from './stepNames';
  import type { Study } from './study.svelte';

  const { study }: { study: Study } = $props();
  const id = $props.id();

  /** The plays to come would answer a mistake, and so would its own card. */
  const isHidden = (ply: number) => (ply >= study.at && !study.seesAll) || study.isUntried(ply);
</script>

<h2 class="sr-only" {id}>{narration.allPlays}</h2>
<ol class="plays" aria-labelledby={id}>
  {#each study.story.steps as { play: { card, capture }, answer }, ply (ply)}
    {const hidden = $derived(isHidden(ply))}
    {const seen = $derived(!hidden && study.seesCard(ply))}
    {const claimed = $derived(!hidden && answer)}
    {const marked = $derived(study.mistakes.some((mistake) => mistake.ply === ply))}
    {const uncounted = $derived(study.uncounted(ply))}
    <li>
      <button
        class={{ takes: capture && !hidden, hidden, marked, claimed, uncounted, ahead: ply >= study.at }}
        tabindex="-1"
        title={[
          t.playNumber({ number: ply + 1 }),
          seen && cardName(card),
          claimed && t.claim,
          uncounted && t.uncounted[uncounted],
        ]
          .filter(Boolean)
          .join(' · ')}
        aria-current={ply + 1 === study.at}
        onclick={() => (study.at = ply + 1)}
      >
        <span class="sr-only">{stepName(study, ply + 1)}</span>
        {#if seen}
          <span aria-hidden="true" style:color={inkOf(card)}>{indexOf(card)}</span>
          <svg viewBox="-11 -11 22 22" aria-hidden="true">
            <path d={SIGNS[suitOf(card)].path} fill={inkOf(card)} />
          </svg>
        {:else if claimed}
          <Icon name="mask" />
        {:else if marked}
          <span aria-hidden="true">?</span>
        {/if}
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(24, minmax(0, 1fr));
    margin: 0.8rem 0 0;
    padding: 0;
    gap: 0.25rem 2px;
  }
  li {
    display: grid;
  }
  button {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    width: 100%;
    height: 2rem;
    border-radius: var(--radius-tiny);
    background: var(--ivory);
    font: 700 var(--font-size-90) / 1 var(--font-display);
  }
  svg {
    width: 0.7rem;
  }
  .takes {
    background: var(--brass-light);
    box-shadow: inset 0 -3px 0 var(--brass);
  }
  .hidden {
    background: var(--cobalt);
    box-shadow: inset 0 0 0 1px var(--shine-40);
  }
  .claimed {
    border-top: 3px solid var(--cobalt);
    color: var(--cobalt);
  }
  .uncounted {
    outline: 2px dashed var(--turquoise);
    outline-offset: -2px;
  }
  .marked {
    color: var(--ink);
    background: var(--coral-pale);
    box-shadow: inset 0 0 0 2px var(--coral);
  }
  .ahead {
    filter: brightness(0.82);
  }
  button:hover,
  [aria-current='true'] {
    z-index: 1;
    filter: drop-shadow(0 0 4px var(--black));
    scale: 1.25;
  }
  /* Its cards would be too small for a finger, so only a screen reader has it. */
  @media (--tablet), (pointer: coarse) {
    ol {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
