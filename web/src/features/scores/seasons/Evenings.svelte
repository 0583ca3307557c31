<!-- The way from a season to its tournaments. A long season starts with only its latest. -->
<script lang="ts">
  import { seasons as t } from '../../../i18n/texts';
  import type { Season } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import { keep } from '../../../ui/navigation/places.svelte';
  import { latestEvenings } from './table';
  import { dayText } from './words';

  const AT_FIRST = 6;

  const { season, zone }: { season: Season; zone: string } = $props();
  let unfolded = $state(false);

  // svelte-ignore state_referenced_locally
  keep(
    `evenings ${season.number}`,
    () => unfolded,
    (was) => (unfolded = was),
  );

  const shown = $derived(latestEvenings(season, unfolded ? Infinity : AT_FIRST));
</script>

<ol class="evenings" aria-label={t.evenings}>
  {#each shown as index (index)}
    {const { event, at } = $derived(season.evenings[index])}
    <li>
      <a class="plate" href="/e/{event}">
        {t.evening({ number: index + 1 })} <small>{dayText(at, zone)}</small>
      </a>
    </li>
  {/each}
</ol>
{#if shown.length < season.evenings.length}
  <p>
    <Button kind="quiet" icon="calendar" onclick={() => (unfolded = true)}>
      {t.allEvenings({ count: season.evenings.length })}
    </Button>
  </p>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 5.4rem), 1fr));
    gap: 0.4rem;
  }
  a {
    display: grid;
    align-content: center;
    height: 100%;
    min-height: var(--touch);
    padding: 0.3rem 0.2rem;
    font-size: var(--font-size-85);
    font-weight: 800;
    line-height: 1.25;
    text-align: center;
    text-decoration: none;
  }
  a:hover {
    filter: brightness(1.2);
  }
  small {
    color: var(--text-soft);
    font-size: var(--font-size-78);
    font-weight: 600;
  }
  p {
    font-size: var(--font-size-90);
    text-align: center;
  }
</style>
