<!-- The chalkboard of My games, which is hung up only once there is something to write on it. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { progress as t } from '../../i18n/texts';
  import type { Progress } from '../../protocol';
  import Choice from '../../ui/Choice.svelte';
  import { keep } from '../../ui/navigation/places.svelte';
  import { saysSomething, shapeOf, type Shape } from './reading';
  import TrendBoard from './TrendBoard.svelte';

  const { progress }: { progress: Progress } = $props();
  const telling = $derived(progress.trends.filter(saysSomething));
  let chosen = $state<Shape>();
  const trend = $derived(telling.find((each) => shapeOf(each) === chosen) ?? telling.at(0));

  keep(
    'shape',
    () => chosen,
    (was) => (chosen = was),
  );
</script>

{#if trend}
  <h2 class="divider">{t.title}</h2>
  <section class="chalkboard" aria-label={t.title}>
    <TrendBoard {trend} />
    <p>
      {t.shapes[shapeOf(trend)]}
      {#if progress.pending}· {t.pending({ count: progress.pending })}{/if}
    </p>
  </section>
  {#if telling.length > 1}
    <div>
      <Choice
        bare
        label={t.table}
        values={telling.map(shapeOf)}
        value={shapeOf(trend)}
        onchoose={(shape) => (chosen = shape)}
      >
        {#snippet face(shape)}{t.shapes[shape]}{/snippet}
      </Choice>
    </div>
  {/if}
{/if}

<style>
  section.chalkboard {
    margin: 1.4rem 0.5rem 0.5rem;
    padding: clamp(0.7rem, 2.5vw, 1.4rem) clamp(0.7 * var(--gutter), 2.5vw, 1.4rem) 0.5rem;
    text-align: center;
  }
  p {
    margin-top: 0.7rem;
    color: var(--text-soft);
    font-size: var(--font-size-81);
  }
  div {
    max-width: 28rem;
    margin: 1.2rem auto 0;
  }
  /* Up to eight kinds of table, in rows of up to four. */
  div :global(fieldset > div) {
    grid-auto-flow: row;
    grid-template-columns: repeat(auto-fit, minmax(max(22%, 5rem), 1fr));
  }
</style>
