<!-- A few plain conditions, each beside its picture. -->
<script lang="ts" generics="Name extends string">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons';

  const { texts, icons }: { texts: Record<Name, string>; icons: Record<Name, IconName> } = $props();
</script>

<ul>
  {#each Object.keys(icons) as Name[] as name (name)}
    <li><span><Icon name={icons[name]} /></span>{texts[name]}</li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: clamp(0.3rem, 1.2vmin, 0.6rem);
    font-size: clamp(var(--font-size-81), 3.8vw, var(--font-size-95));
    line-height: 1.25;
  }
  li {
    display: flex;
    gap: 0.6em;
  }
  span {
    display: flex;
    color: var(--brass);
  }
</style>
