<script lang="ts">
  import type { Topic } from './texts/frame';

  const { title, topics }: { title: string; topics: Topic[] } = $props();
</script>

<h3 class="divider">{title}</h3>
<div class="pairs">
  {#each topics as [heading, text] (heading)}
    <section>
      <h4>{heading}</h4>
      <p>{text}</p>
    </section>
  {/each}
</div>
