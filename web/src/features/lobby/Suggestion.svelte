<!-- The ladder, the daily deal or a game to watch. A first visit has no use for it, so it is not in the first load. -->
<script lang="ts" module>
  const followed: string[] = [];
</script>

<script lang="ts">
  import type { Listing } from '../../protocol';
  import { me } from '../../state/me.svelte';
  import Robot from '../../ui/figures/Robot.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { choose, suggestions } from './suggestions';

  const { tables }: { tables: Listing[] } = $props();

  let onShow: string | undefined;
  const chosen = $derived.by(() => {
    if (!(me.value ?? me.failure)) return;
    const next = choose(suggestions(me.value, tables), followed, onShow);
    onShow = next?.id;
    return next;
  });
</script>

{#if chosen}
  {const { id, href, title, line, picture } = $derived(chosen)}
  <a class="note" {href} onclick={() => followed.push(id)}>
    <span class="picture">
      {#if typeof picture === 'string'}<Icon name={picture} />{:else}<Robot step={picture.step} />{/if}
    </span>
    <span class="words"><b>{title}</b> {line}</span>
    <Icon name="right" />
  </a>
{/if}

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    width: min(22rem, 100%);
    padding: 0.2rem 0.8rem 0.2rem 0.5rem;
    border-radius: var(--radius-pill);
    font-size: var(--font-size-90);
    font-weight: 700;
    line-height: 1.2;
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.06);
  }
  .picture {
    display: grid;
    flex: none;
    place-items: center;
    width: calc(var(--height) - 1rem);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--face-teal);
    color: var(--ivory);
    font-size: var(--font-size-125);
  }
  .words {
    flex: 1;
  }
  b {
    display: block;
    color: var(--cobalt);
    font: 700 var(--font-size-115) / 1.15 var(--font-display);
  }
  @media (--cramped) {
    a {
      gap: 0;
      padding-inline: 0.6rem 0.3rem;
      border-radius: var(--radius-tile);
    }
    .picture {
      display: none;
    }
  }
</style>
