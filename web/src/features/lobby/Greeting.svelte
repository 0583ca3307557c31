<!-- The tea maker's word at the door: the way back to a seat, or a lesson for a first visit. -->
<script lang="ts">
  import { lobby as t } from '../../i18n/texts';
  import type { Whereabouts } from '../../protocol';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import TeaMaker from '../../ui/figures/TeaMaker.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import { firstVisit } from './visit.svelte';

  const { whereabouts }: { whereabouts: Whereabouts | null } = $props();

  function goBack(table: string) {
    if (whereabouts?.left) ask({ type: 'reclaim', table });
    navigate(`/t/${table}`);
  }
</script>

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
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: fit-content;
    margin: 1rem auto 0;
    padding: 0.45rem 0.6rem 0.55rem;
    border-radius: var(--radius-pill);
  }
  span {
    flex: 0 0 3rem;
  }
  p {
    margin: 0 0.3rem 0 0;
    font-weight: 700;
    line-height: 1.2;
  }
  div > :global(button) {
    flex: none;
  }
  @media (--phone) {
    div {
      padding-left: 0.9rem;
      border-radius: var(--radius-tile);
      font-size: var(--font-size-88);
    }
    span {
      display: none;
    }
  }
</style>
