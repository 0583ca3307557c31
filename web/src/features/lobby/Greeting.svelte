<!-- The word at the door: the way back to a seat, a lesson for a first visit, or else one thing to do now. -->
<script lang="ts">
  import { lobby as t } from '../../i18n/texts';
  import type { Listing, Whereabouts } from '../../protocol';
  import { me } from '../../state/me.svelte';
  import { ask } from '../../state/requests';
  import { seat } from '../../state/seat.svelte';
  import Button from '../../ui/Button.svelte';
  import TeaMaker from '../../ui/figures/TeaMaker.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import { firstVisit } from './visit.svelte';

  interface Props {
    whereabouts: Whereabouts | null;
    tables: Listing[];
    /** A busy room offers enough by itself. */
    quiet: boolean;
  }

  const { whereabouts, tables, quiet }: Props = $props();

  // What was read before a game may be out of date. A page that has just loaded is reading it anyway.
  let outdated = $state(!!me.value);
  if (me.value) void me.refresh().then(() => (outdated = false));

  function goBack(table: string) {
    if (whereabouts?.left || seat.state?.held) ask({ type: 'reclaim', table });
    navigate(`/t/${table}`);
  }
</script>

<div class={['greeting', { quiet }]}>
  {#if whereabouts?.table || firstVisit.going}
    <div class="note">
      <span><TeaMaker /></span>
      {#if whereabouts?.table}
        {const table = $derived(whereabouts.table)}
        {const left = $derived(whereabouts.left)}
        <p>{left ? t.seatHeld : t.seatKept}</p>
        <Button onclick={() => goBack(table)}>{left ? t.takeBack : t.goBack}</Button>
      {:else}
        <p>{t.offer}</p>
        <Button onclick={() => ask({ type: 'learn' })}>{t.teachMe}</Button>
        <Button kind="wood" round icon="close" aria-label={t.noThanks} onclick={firstVisit.end} />
      {/if}
    </div>
  {:else if quiet}
    {#await import('./Suggestion.svelte') then { default: Suggestion }}
      {#if !outdated}<Suggestion {tables} />{/if}
    {:catch}
      <!-- The menu leads to the same things. -->
    {/await}
  {/if}
</div>

<style>
  .greeting {
    --height: 4rem;
    display: flex;
    justify-content: center;
    min-height: var(--height);
    margin-top: 1rem;
  }
  /* A quiet room keeps its place, so that what comes late does not push the tables down. */
  .greeting:empty:not(.quiet) {
    display: none;
  }
  .note {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.2rem 0.6rem 0.3rem;
    border-radius: var(--radius-pill);
  }
  span {
    flex: 0 0 calc(var(--height) - 1rem);
  }
  p {
    margin: 0 0.3rem 0 0;
    font-weight: 700;
    line-height: 1.2;
  }
  .note > :global(button) {
    flex: none;
  }
  @media (--short) {
    .greeting {
      --height: 3.3rem;
      margin-top: 0.6rem;
    }
  }
  @media (--phone), (--short) {
    .note {
      padding-left: 0.9rem;
      border-radius: var(--radius-tile);
      font-size: var(--font-size-88);
    }
    span {
      display: none;
    }
  }
  @media (--cramped) {
    .note {
      flex-wrap: wrap;
      padding: 0.5rem;
    }
    p {
      flex-basis: 100%;
    }
    .note > :global(button:not(.round)) {
      flex: 1;
    }
  }
</style>
