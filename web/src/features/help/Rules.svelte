<script lang="ts">
  import { helpRules as t } from '../../i18n/texts';
  import Details from './Details.svelte';
  import Lessons from './Lessons.svelte';

  const lessons = $derived([
    { topic: t.lessons.deal, pile: [null, null, null, '5H'], hand: ['9D', '7C', 'JH', 'QS'] },
    { topic: t.lessons.turn, pile: ['KS', '4H'], played: '9D', outcome: t.stays },
    { topic: t.lessons.match, pile: ['4S', 'QD', '7H'], played: '7C', outcome: t.takes({ cards: 4 }) },
    { topic: t.lessons.jack, pile: ['KD', 'AC', 'TD', '8S'], played: 'JH', outcome: t.takes({ cards: 5 }) },
    { topic: t.lessons.pisti, pile: ['QH'], played: 'QS', outcome: t.pisti, triumph: true },
    { topic: t.lessons.end, pile: ['6C', 'KH', '3D'], outcome: t.leftOver },
  ]);
</script>

<p class="intro">{t.intro}</p>
<Lessons {lessons} numbered />
<Details title={t.finePrint} topics={t.details} />
