<!-- A group's tournaments: those to come, the season that they add up to, and the seasons before it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import '../../ui/theme/ornaments.css';
  import { seasons as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import type { Group } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { keep } from '../../ui/navigation/places.svelte';
  import PlanSheet from '../tournaments/plan/PlanSheet.svelte';
  import TournamentTicket from '../tournaments/plan/TournamentTicket.svelte';
  import CloseSheet from './seasons/CloseSheet.svelte';
  import PastSeasons from './seasons/PastSeasons.svelte';
  import PastSheet from './seasons/PastSheet.svelte';
  import SeasonTable from './seasons/SeasonTable.svelte';

  interface Props {
    group: Group;
    linkKey: string | null;
    /** Changes when someone has gone or has another name. */
    roster?: number;
  }

  const { group, linkKey, roster }: Props = $props();
  const open = read('GET /api/groups/{group}/seasons/{number}', {
    given: () => ({ group: group.id, number: group.season, 'Pisti-Key': linkKey }),
    // A large table is not polled. It changes when a tournament ends, which takes that off the group's list.
    version: () => [roster, ...group.events.map(({ id }) => id)].join(),
  });
  const season = $derived(open.value?.lines.length ? open.value : undefined);
  const keeps = $derived(group.role === 'founder' || group.role === 'keeper');
  const hasAny = $derived(!!season || group.events.length > 0 || group.past_seasons.length > 0);
  let planning = $state(false);
  /** The numbers of the seasons whose sheets are open. */
  let closing = $state<number>();
  let recalled = $state<number>();
  let shelf = $state<PastSeasons>();

  keep(
    'past season',
    (to) => (/^\/[ep]\//.test(to) ? recalled : undefined),
    (was) => (recalled = was),
  );

  // Whichever keeper closed it, the question gives way to the winner.
  $effect(() => {
    if (closing && closing < group.season) untrack(() => ([recalled, closing] = [closing, undefined]));
  });

  /** The focus goes to its cup, since the button that closed a season is no longer there. */
  async function putBack() {
    const number = recalled;
    recalled = undefined;
    await tick();
    if (number) shelf?.focus(number);
  }
</script>

<section class="seasons">
  {#if hasAny}<h2 class="divider">{t.title}</h2>{/if}
  {#if group.events.length}
    <ul>
      {#each group.events as event (event.id)}<li><TournamentTicket {event} /></li>{/each}
    </ul>
  {/if}
  {#if keeps}
    <p class={{ alone: !hasAny }}>
      <Button kind={hasAny ? 'teal' : 'quiet'} icon="calendar" onclick={() => (planning = true)}>
        {t.plan}
      </Button>
    </p>
  {/if}
  {#if season}
    <SeasonTable {group} {season}>
      {#if keeps}<Button kind="quiet" icon="flag" onclick={() => (closing = season.number)}>
          {t.close}
        </Button>{/if}
    </SeasonTable>
  {:else if !open.value && (hasAny || open.problem)}
    <Loaded read={open} small />
  {:else if hasAny}
    <p class="awaited">{t.awaited({ number: group.season })}</p>
  {/if}
  {#if group.past_seasons.length}<PastSeasons
      bind:this={shelf}
      {group}
      onchoose={(number) => (recalled = number)}
    />{/if}
</section>

{#if planning}<PlanSheet group={group.id} onclose={() => (planning = false)} />{/if}
{#if season && closing === season.number}<CloseSheet
    {group}
    {season}
    onclose={() => (closing = undefined)}
  />{/if}
{#if recalled}<PastSheet {group} {linkKey} number={recalled} onclose={putBack} />{/if}

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.9rem;
  }
  section {
    max-width: 34rem;
    margin-inline: auto;
  }
  h2 {
    margin-bottom: 0.1rem;
  }
  p {
    font-size: var(--font-size-90);
    text-align: center;
  }
  .alone {
    margin-top: 1.2rem;
  }
  .awaited {
    color: var(--text-soft);
  }
</style>
