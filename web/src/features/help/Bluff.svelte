<script lang="ts">
  import { helpBluff as t, helpRules as rules } from '../../i18n/texts';
  import Details from './Details.svelte';
  import Lessons from './Lessons.svelte';

  const lessons = $derived([
    { topic: t.lessons.claim, pile: ['QH'], played: null, outcome: t.outcomes.claim },
    { topic: t.lessons.believed, pile: ['QH', null], outcome: t.outcomes.believed, triumph: true },
    { topic: t.lessons.proved, pile: ['QH', 'QS'], outcome: t.outcomes.proved, triumph: true },
    { topic: t.lessons.caught, pile: ['QH', '4C'], outcome: t.outcomes.caught },
  ]);
</script>

<p class="intro">{t.intro}</p>
<Lessons {lessons} />
<Details title={rules.finePrint} topics={t.details} />
<Details title={t.adviceTitle} topics={t.advice} />
