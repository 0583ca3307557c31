<script lang="ts">
  import type { Topic } from './topics';

  const { title, topics }: { title: string; topics: Record<string, Topic> } = $props();
</script>

<h3 class="divider">{title}</h3>
<div class="pairs">
  {#each Object.values(topics) as { title: heading, text } (heading)}
    <section>
      <h4>{heading}</h4>
      <p>{text}</p>
    </section>
  {/each}
</div>
