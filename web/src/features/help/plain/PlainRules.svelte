<!-- The rules for a reader without JavaScript. -->
<script lang="ts">
  import { languageNames, type Language } from '../../../i18n';
  import {
    help as frame,
    helpBluff as bluff,
    helpRules as rules,
    helpScoring as scoring,
    helpTables as tables,
    shell,
  } from '../../../i18n/texts';
  import type { Topic } from '../topics';
  import { WORTHS } from '../worths';

  const { language }: { language: Language } = $props();
  const others = $derived(Object.entries(languageNames).filter(([code]) => code !== language));
</script>

{#snippet topics(list: Topic[])}
  <div class="topics">
    {#each list as { title, text } (title)}
      <section>
        <h3>{title}</h3>
        <p>{text}</p>
      </section>
    {/each}
  </div>
{/snippet}

<main class="panel plain">
  <nav>
    <a href="/">Pişti</a>
    {#each others as [code, name] (code)}
      <a href="/help?lang={code}" lang={code} hreflang={code}>{name}</a>
    {/each}
  </nav>
  <h1>{shell.help}</h1>
  <h2 id="rules">{frame.chapters.rules}</h2>
  <p>{rules.intro}</p>
  {@render topics([...Object.values(rules.lessons), ...Object.values(rules.details)])}
  <h2 id="scoring">{frame.chapters.scoring}</h2>
  <p>{scoring.intro}</p>
  <dl>
    {#each WORTHS as { name, points } (name)}
      <div>
        <dt>{scoring.worths[name]}</dt>
        <dd>{points}</dd>
      </div>
    {/each}
  </dl>
  <p>{scoring.finePrint}</p>
  <h2 id="bluff">{frame.chapters.bluff}</h2>
  <p>{bluff.intro}</p>
  {@render topics([
    ...Object.values(bluff.lessons),
    ...Object.values(bluff.details),
    ...Object.values(bluff.advice),
  ])}
  <h2 id="tables">{frame.chapters.tables}</h2>
  <p>{tables.intro}</p>
  {@render topics(Object.values(tables.topics))}
</main>
