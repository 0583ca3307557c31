<script lang="ts" module>
  import worth from '../../../../libs/pisti_ai/advice_worth.json';
  import { advice, helpStrategy as t, helpTraining as training } from '../../i18n/texts';

  /** What an address can name in this chapter. */
  export const PARTS = [...Object.keys(worth), 'points_lost'];
</script>

<script lang="ts">
  import { language } from '../../i18n';
  import Scene from './Scene.svelte';
  import { type Habit, TRAINING_ICONS } from './topics';
  import Topics from './Topics.svelte';

  type Stage = keyof typeof t.stages;

  const { sought }: { sought?: string } = $props();

  const EXAMPLES: Record<Habit, { stage: Stage; pile: string[]; hand: string[]; pick: string }> = {
    capture_when_you_can: { stage: 'first', pile: ['KC', '5D'], hand: ['9H', '5S', 'QD'], pick: '5S' },
    play_from_pairs: { stage: 'first', pile: ['6C', 'KH'], hand: ['3D', '8S', '8H'], pick: '8S' },
    guard_point_cards: { stage: 'regular', pile: ['9C', 'QH'], hand: ['TD', '4S', 'AH'], pick: '4S' },
    play_seen_ranks: { stage: 'regular', pile: [], hand: ['KD', '7C', '3H'], pick: '7C' },
    keep_the_jack: { stage: 'expert', pile: ['6H'], hand: ['JS', '4D', 'QC'], pick: '4D' },
    notice_passes: { stage: 'expert', pile: ['9S', '3C', 'QD', '5H'], hand: ['KH', '9D', '6S'], pick: '9D' },
  };
  const HABITS = Object.keys(worth) as Habit[];

  const figure = (points: number) => points.toLocaleString(language.current, { minimumFractionDigits: 2 });

  function reveal(part: HTMLElement) {
    // A frame later, since a change of page scrolls to the top.
    const frame = requestAnimationFrame(() => {
      part.focus({ preventScroll: true });
      part.scrollIntoView();
    });
    return () => cancelAnimationFrame(frame);
  }
</script>

<p class="intro">{t.intro}</p>
{#each Object.keys(t.stages) as Stage[] as stage (stage)}
  <h3 class="divider">{t.stages[stage]}</h3>
  <div class="pairs">
    {#each HABITS.filter((habit) => EXAMPLES[habit].stage === stage) as habit (habit)}
      {const { pile, hand, pick } = $derived(EXAMPLES[habit])}
      <section
        data-habit={habit}
        tabindex="-1"
        aria-current={habit === sought || undefined}
        {@attach habit === sought && reveal}
      >
        <Scene {pile} {hand} {pick} outcome={t.outcomes[habit]} />
        <div class="worth">
          <b>+{figure(worth[habit].points)}</b>
          {t.perDeal}
          <small>±{figure(worth[habit].margin)}</small>
        </div>
        <h4>{advice.habits[habit].title}</h4>
        <p>{advice.habits[habit].text}</p>
      </section>
    {/each}
  </div>
{/each}
<section class="method">
  <h3>{t.method.title}</h3>
  <p>{t.method.text}</p>
</section>
<h3 class="divider" tabindex="-1" {@attach sought === 'points_lost' && reveal}>{training.title}</h3>
<Topics intro={training.intro} topics={training.topics} icons={TRAINING_ICONS} />

<style>
  .worth {
    display: grid;
    float: right;
    margin: 0.1rem 0.25rem 0.2rem 0.7rem;
    padding: 0.35rem 0.55rem;
    border-radius: var(--radius-field);
    background: var(--gold);
    box-shadow:
      0 2px 0 var(--brass-dark),
      var(--shadow);
    color: var(--ink);
    font-size: var(--font-size-75);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }
  b {
    font: 700 var(--font-size-140) / 1.1 var(--font-display);
  }
  small {
    font-size: inherit;
    font-weight: 600;
  }
  [tabindex] {
    scroll-margin-top: 2rem;
  }
  [aria-current] {
    border-radius: var(--radius-tile);
    background: var(--navy-light);
    box-shadow:
      0 0 0 0.4rem var(--navy-light),
      0 0 0 calc(0.4rem + 2px) var(--brass-light),
      0 0 1.8rem 0.4rem var(--glow-55);
  }
  .method {
    margin-top: 1.8rem;
    padding-top: 1.5rem;
    border-top: 1px solid var(--line);
  }
  @media (--cramped) {
    .worth {
      display: block;
      float: none;
      width: fit-content;
      margin: 0 0 0.5rem;
    }
  }
</style>
