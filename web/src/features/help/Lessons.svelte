<!-- Rules, each under its picture. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Scene from './Scene.svelte';
  import type { Topic } from './topics';

  interface Props {
    lessons: ({ topic: Topic } & ComponentProps<typeof Scene>)[];
    numbered?: boolean;
  }

  const { lessons, numbered = false }: Props = $props();
</script>

<div class="pairs">
  {#each lessons as { topic, ...scene }, index (index)}
    <section>
      <Scene {...scene} />
      <h3>{numbered ? `${index + 1}. ` : ''}{topic.title}</h3>
      <p>{topic.text}</p>
    </section>
  {/each}
</div>
