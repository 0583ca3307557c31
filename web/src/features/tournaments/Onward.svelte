<!-- Where a finished tournament leads: to the next, or for its organiser to the same again. -->
<script lang="ts">
  import { tournament as t, tournamentPlan as planTexts } from '../../i18n/texts';
  import type { EventUpdate } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import AgainSheet from './plan/AgainSheet.svelte';
  import { startText } from './plan/times';

  const { update }: { update: EventUpdate } = $props();
  const { event, you } = $derived(update);
  let planning = $state(false);
</script>

{#if event.next || event.called_off || you.organiser}
  <nav>
    {#if event.next}
      {const start = $derived(event.next.starts_at)}
      <a class="plate" href="/e/{event.next.event}">
        <Icon name="calendar" />{start === null ? t.nextGathers : t.next({ date: startText(start) })}
      </a>
    {:else if you.organiser}
      <Button kind="gold" icon="again" onclick={() => (planning = true)}>{planTexts.again}</Button>
    {:else}
      <a class="plate" href="/events"><Icon name="trophy" />{t.others}</a>
    {/if}
  </nav>
{/if}
{#if planning}<AgainSheet {update} onclose={() => (planning = false)} />{/if}

<style>
  nav {
    display: flex;
    justify-content: center;
    margin-bottom: 1.1rem;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: var(--touch);
    padding: 0.3em 1em;
    font-size: var(--font-size-90);
    font-weight: 700;
    text-decoration: none;
  }
</style>
