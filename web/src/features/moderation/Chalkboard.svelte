<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { language } from '../../i18n';
  import { moderation as t } from '../../i18n/texts';
  import type { Day, Figures } from '../../protocol';
  import { keep } from '../../ui/navigation/places.svelte';
  import Sentence from '../../ui/Sentence.svelte';

  const { figures }: { figures: Figures } = $props();
  const TALLIES = ['games', 'players', 'returning'] as const;
  const id = $props.id();

  let charted = $state<(typeof TALLIES)[number]>('games');
  const { here, days } = $derived(figures);
  const most = $derived(Math.max(1, ...days.map((day) => day[charted])));

  const figure = (count: number) => count.toLocaleString(language.current);
  const brief = (count: number) => count.toLocaleString(language.current, { notation: 'compact' });
  const dayText = ({ date }: Day) =>
    new Date(date).toLocaleDateString(language.current, { day: 'numeric', month: 'short', timeZone: 'UTC' });

  keep(
    'charted',
    () => charted,
    (was) => (charted = was),
  );
</script>

<section class="chalkboard">
  <p class="here">
    <Sentence text={(figure) => t.here({ count: here, figure })}><b>{figure(here)}</b></Sentence>
  </p>
  <fieldset>
    <legend>{t.today}</legend>
    {#each TALLIES as tally (tally)}
      <label>
        <input type="radio" name={id} value={tally} bind:group={charted} />
        <b>{figure(days[days.length - 1][tally])}</b>
        {t.tallies[tally]}
      </label>
    {/each}
  </fieldset>
  <ol aria-label={t.tallies[charted]}>
    {#each days as day, index (day.date)}
      {const count = $derived(day[charted])}
      {const words = $derived(`${dayText(day)}: ${figure(count)}`)}
      <li title={words} style:height="{(100 * count) / most}%">
        <span class="sr-only">{words}</span>
        <!-- Long figures would run into each other, so then only the highest is written. -->
        {#if count && (most < 100 || index === days.findLastIndex((each) => each[charted] === most))}
          <small aria-hidden="true">{brief(count)}</small>
        {/if}
      </li>
    {/each}
  </ol>
  <div aria-hidden="true"><span>{dayText(days[0])}</span><span>{t.today}</span></div>
  <p class="key">{t.aDay({ days: days.length })}</p>
</section>

<style>
  section {
    text-align: center;
  }
  b {
    display: block;
    font: 700 var(--font-size-160) / 1.1 var(--font-display);
  }
  .here {
    font: 700 var(--font-size-110) var(--font-display);
  }
  .here b {
    color: var(--chalk-yellow);
    font-size: var(--font-size-400);
    line-height: 1;
  }
  fieldset {
    display: flex;
    margin: 0.7rem 0 0;
    padding: 0.2rem 0 0;
    border-top: 2px dashed var(--shine-40);
  }
  legend {
    padding: 0 0.6rem;
    color: inherit;
    font: inherit;
    font-weight: 700;
  }
  label {
    position: relative;
    flex: 1;
    padding: 0.3rem 0;
    border: 2px solid transparent;
    border-radius: var(--radius-chalk);
    font-size: var(--font-size-81);
    font-weight: 700;
  }
  label:has(:checked) {
    border-color: currentcolor;
    color: var(--chalk-yellow);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--white);
  }
  ol {
    display: flex;
    align-items: end;
    gap: 0.25rem;
    height: 5.5rem;
    margin: 1.5rem 0 0;
    border-bottom: 2px solid var(--chalk);
  }
  li {
    position: relative;
    flex: 1;
    min-height: 2px;
    border-radius: var(--radius-tiny) var(--radius-tiny) 0 0;
    background: repeating-linear-gradient(125deg, currentcolor 0 2px, var(--shine-20) 2px 4px);
  }
  li:last-child {
    color: var(--chalk-yellow);
  }
  small {
    position: absolute;
    bottom: 100%;
    left: 50%;
    font-size: var(--font-size-75);
    white-space: nowrap;
    translate: -50%;
  }
  div {
    display: flex;
    justify-content: space-between;
    font-size: var(--font-size-81);
    font-weight: 700;
  }
  .key {
    margin-top: 0.5rem;
    color: var(--text-soft);
    font-size: var(--font-size-81);
    line-height: 1.3;
  }
  @media (--cramped) {
    fieldset {
      flex-direction: column;
    }
    ol {
      gap: 0.1rem;
    }
  }
</style>
