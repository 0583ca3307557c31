<!-- The chalkboard of My games. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { progress as t } from '../../i18n/texts';
  import type { Progress } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { keep } from '../../ui/navigation/places.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import { shapeOf, type Shape } from './reading';
  import TrendBoard from './TrendBoard.svelte';

  const { progress }: { progress: Progress | undefined } = $props();
  const judged = $derived(progress?.trends.filter(({ points }) => points.length) ?? []);
  let chosen = $state<Shape>();
  const trend = $derived(judged.find((each) => shapeOf(each) === chosen) ?? judged.at(0));

  keep(
    'shape',
    () => chosen,
    (was) => (chosen = was),
  );
</script>

<h2 class="divider">{t.title}</h2>
<section class="chalkboard" aria-label={t.title}>
  {#if trend}
    <TrendBoard {trend}>
      <Button kind="gold" icon="hint" onclick={() => navigate('/puzzles')}>{t.puzzles}</Button>
    </TrendBoard>
  {:else if !progress?.pending}
    <p>{progress ? t.none : t.failed}</p>
  {/if}
  {#if progress?.pending}<p class="pending">{t.pending({ count: progress.pending })}</p>{/if}
</section>
{#if trend && judged.length > 1}
  <div>
    <Choice
      bare
      label={t.table}
      values={judged.map(shapeOf)}
      value={shapeOf(trend)}
      onchoose={(shape) => (chosen = shape)}
    >
      {#snippet face(shape)}{t.shapes[shape]}{/snippet}
    </Choice>
  </div>
{/if}

<style>
  section {
    margin: 1.4rem 0.5rem 0.5rem;
    padding: clamp(0.7rem, 2.5vw, 1.4rem);
    text-align: center;
  }
  p {
    font: 700 var(--font-size-110) / 1.3 var(--font-display);
    text-wrap: balance;
  }
  .pending:not(:first-child) {
    margin-top: 0.8rem;
    font: 600 var(--font-size-88) var(--font-text);
  }
  div {
    max-width: 28rem;
    margin: 1.2rem auto 0;
  }
  /* Up to eight kinds of table, in rows of four. */
  div :global(fieldset > div) {
    grid-auto-flow: row;
    grid-template-columns: repeat(auto-fit, minmax(22%, 1fr));
  }
</style>
