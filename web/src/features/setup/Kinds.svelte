<!-- The usual games against computers, each of which starts at a tap. -->
<script lang="ts">
  import { setup as t, tableTerms as terms } from '../../i18n/texts';
  import type { Setup } from '../../protocol';
  import { preferences } from '../../state/preferences.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { withClock } from './clock';
  import ClockSwitch from './ClockSwitch.svelte';
  import { GAMES, SEATS, usualKind } from './kinds';
  import { kindText, sidesText } from './kindText';
  import LevelChoice from './LevelChoice.svelte';
  import LineUp from './LineUp.svelte';
  import { summary } from './summary';

  interface Props {
    last: Setup;
    onchange: (setup: Setup) => void;
    onstart: (setup: Setup) => void;
  }

  const { last, onchange, onstart }: Props = $props();
  const { level } = $derived(last.options);
</script>

<div class="kinds">
  <LevelChoice {level} onchoose={(level) => onchange({ ...last, options: { ...last.options, level } })} />
  {#each SEATS as seats (seats)}
    {const sides = $derived(sidesText({ seats, partners: true }))}
    <section>
      <h3>{sides}</h3>
      {#each GAMES as game (game)}
        {const kind = $derived(usualKind(seats, game, level))}
        {const name = $derived(game.bluff ? terms.bluff : summary(kind.options)[0])}
        <button
          aria-current={kindText(kind) === kindText(withClock(last, true))}
          onclick={() => onstart(kind)}
        >
          <span class="picture" aria-hidden="true">
            <LineUp others={kind.others} {level} />
            <span class={['badge', { bluff: game.bluff }]}>
              {#if game.bluff}<Icon name="mask" />{:else}{game.target ?? 1}{/if}
            </span>
          </span>
          <span><span class="sr-only">{sides}:</span> {name}</span>
        </button>
      {/each}
    </section>
  {/each}
  <div>
    <ClockSwitch bind:clock={preferences.clock} />
    <a href="/ladder"><Icon name="crown" /><span>{t.toLadder}</span><Icon name="right" /></a>
  </div>
</div>

<style>
  .kinds {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
  }
  section {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.25rem 0.4rem;
  }
  h3 {
    grid-column: 1 / -1;
    color: var(--brass-light);
    font-size: var(--font-size-100);
  }
  button {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    padding: 0.3rem 0.2rem 0.4rem;
    border-radius: var(--radius-field);
    background: var(--face-wood);
    box-shadow:
      inset 0 1px 0 var(--shine-40),
      0 3px 0 var(--night);
    font-size: var(--font-size-81);
    font-weight: 800;
    line-height: 1.15;
  }
  button:hover {
    filter: brightness(1.1);
  }
  button[aria-current='true'] {
    box-shadow:
      inset 0 0 0 2px var(--brass-light),
      0 3px 0 var(--night);
  }
  .picture {
    position: relative;
    flex: none;
    width: clamp(3.5rem, 10.5dvh, 6rem);
  }
  .badge {
    right: -0.5rem;
    bottom: 0.1rem;
    place-items: center;
    min-width: 2em;
    aspect-ratio: 1;
    padding: 0;
    font-size: var(--font-size-75);
  }
  .bluff {
    background: var(--coral);
    color: var(--white);
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: var(--touch);
    font-weight: 700;
    line-height: 1.15;
    text-decoration: none;
  }
  a span {
    flex: 1;
  }
  @media (--cramped) {
    section {
      grid-template-columns: 100%;
      gap: 0.4rem;
    }
    button {
      display: flex;
      align-items: center;
      gap: 1rem;
      font-size: var(--font-size-95);
      text-align: left;
    }
  }
</style>
