<script lang="ts">
  import Scene from './Scene.svelte';
  import { t } from './texts/rules';

  const lessons = $derived([
    { topic: t.lessons.deal, pile: [null, null, null, '5H'], hand: ['9D', '7C', 'JH', 'QS'] },
    { topic: t.lessons.turn, pile: ['KS', '4H'], played: '9D', outcome: t.stays },
    { topic: t.lessons.match, pile: ['4S', 'QD', '7H'], played: '7C', outcome: t.takes(4) },
    { topic: t.lessons.jack, pile: ['KD', 'AC', 'TD', '8S'], played: 'JH', outcome: t.takes(5) },
    { topic: t.lessons.pisti, pile: ['QH'], played: 'QS', outcome: t.pisti, triumph: true },
    { topic: t.lessons.end, pile: ['6C', 'KH', '3D'], outcome: t.leftOver },
  ]);
</script>

<p class="intro">{t.intro}</p>
<div class="pairs">
  {#each lessons as { topic, ...scene }, index (index)}
    <section>
      <Scene {...scene} />
      <h3>{index + 1}. {topic[0]}</h3>
      <p>{topic[1]}</p>
    </section>
  {/each}
</div>
<h3 class="divider">{t.finePrint}</h3>
<div class="pairs">
  {#each t.details as [title, text] (title)}
    <section>
      <h4>{title}</h4>
      <p>{text}</p>
    </section>
  {/each}
</div>
