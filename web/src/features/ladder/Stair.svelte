<!-- All the regulars: on a stair, or on shelves where that has no room. Those whom the player has passed are chalked off. -->
<script lang="ts">
  import { ladder as t } from '../../i18n/texts';
  import { regularName } from '../../ui/figures/ladder';
  import Robot from '../../ui/figures/Robot.svelte';
  import { STEPS } from './climb';

  interface Props {
    rank: number;
    step: number;
    onchoose: (step: number) => void;
    /** By a finger or a mouse, and not by the arrow keys. */
    onpress: () => void;
  }

  const { rank, step, onchoose, onpress }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend class="sr-only">{t.regulars}</legend>
  <div class="stair">
    {#each STEPS as each (each)}
      {const passed = $derived(each <= rank)}
      <label style:--step={each}>
        <input
          type="radio"
          name={id}
          aria-label={t.regular({ step: each, name: regularName(each), passed })}
          checked={each === step}
          onchange={() => onchoose(each)}
          onclick={({ detail }) => detail && onpress()}
        />
        <span class="figure"><Robot step={each} /></span>
        <span class="riser" aria-hidden="true">
          <span class="slate">
            <b>
              {each}
              {#if passed}
                <svg class="tick" viewBox="0 0 24 24">
                  <path d="M2 13q4 3 6 8Q13 9 23 2M3 14.5l5 5Q14 8 21 4.5" />
                </svg>
              {/if}
            </b>
            {regularName(each)}
          </span>
        </span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .stair {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: end;
    gap: 0.5rem 0;
  }
  label {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }
  .figure {
    width: min(72%, 5.5rem);
    margin-bottom: -2%;
    transform-origin: bottom;
    transition: transform 0.15s;
  }
  label::before {
    content: '';
    position: absolute;
    top: -0.4rem;
    width: min(100%, 7.5rem);
    aspect-ratio: 1;
    background: radial-gradient(closest-side, var(--glow-70), var(--glow-20) 65%, transparent);
    opacity: 0;
    pointer-events: none;
    transition: opacity 0.15s;
  }
  label:has(:checked)::before {
    opacity: 1;
  }
  .figure,
  .riser {
    position: relative;
  }
  label:hover .figure,
  label:has(:checked) .figure {
    transform: scale(1.12);
  }
  .riser {
    width: 100%;
    padding: 0.25rem 0.2rem 0.3rem;
    border-top: 0.2rem solid var(--brass);
    background: var(--grain), var(--table-rim);
    box-shadow:
      inset 1px 0 0 var(--shade-25),
      0 8px 8px -5px var(--black);
  }
  .slate {
    display: grid;
    justify-items: center;
    padding: 0.1rem 0 0.2rem;
    border-radius: var(--radius-tiny);
    background: var(--slate);
    box-shadow: inset 0 1px 4px var(--shade-65);
    color: var(--chalk);
    font: 700 var(--font-size-81) / 1.15 var(--font-display);
  }
  label:has(:checked) .slate {
    box-shadow: 0 0 0 2px var(--brass-light);
    color: var(--chalk-yellow);
  }
  label:has(:focus-visible) {
    z-index: 1;
    outline: 3px solid var(--white);
  }
  b {
    display: flex;
    align-items: center;
    gap: 0.2em;
    font-size: var(--font-size-105);
  }
  .tick {
    width: 1.05em;
    fill: none;
    stroke: var(--chalk-blue);
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media (--cramped) {
    .stair {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    label:last-child {
      grid-column: 1 / -1;
    }
    .figure {
      width: 3.6rem;
    }
  }
  @media not (--small-tablet) {
    .stair {
      grid-template-columns: repeat(9, minmax(0, 1fr));
    }
    .riser {
      padding-bottom: calc(0.3rem + (var(--step) - 1) * 1.6rem);
    }
    .figure {
      width: min(80%, 5.5rem);
    }
  }
</style>
