<!-- A page of standings: the reader's own part, and beside or under it the chalkboard. -->
<script lang="ts" generics="Answer">
  import type { Snippet } from 'svelte';
  import { type Read } from '../../net/read.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import '../../ui/theme/ornaments.css';

  interface Props {
    title: string;
    pitch: string;
    board: Read<Answer>;
    children: Snippet<[Answer]>;
    footer?: Snippet;
  }

  const { title, pitch, board, children: parts, footer }: Props = $props();
</script>

<header>
  <h1>{title}</h1>
  <p>{pitch}</p>
</header>
<Loaded read={board}>
  {#snippet children(value)}
    <div>{@render parts(value)}</div>
    {@render footer?.()}
  {/snippet}
</Loaded>

<style>
  header {
    margin-bottom: clamp(0.4rem, 2vmin, 1.2rem);
    text-align: center;
  }
  h1 {
    font-size: clamp(var(--font-size-150), 7vmin, var(--font-size-220));
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-90);
  }
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.5rem clamp(1rem, 3vw, 2.2rem);
  }
  @media (--narrow) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
