<script lang="ts">
  import '../../../ui/theme/ornaments.css';
  import { shell, tournamentPlan as t } from '../../../i18n/texts';
  import { read } from '../../../net/read.svelte';
  import { session } from '../../../net/session.svelte';
  import Button from '../../../ui/Button.svelte';
  import Cup from '../../../ui/figures/Cup.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Terms from '../../../ui/Terms.svelte';
  import PlanSheet from './PlanSheet.svelte';
  import TournamentTicket from './TournamentTicket.svelte';

  const list = read('GET /api/events', { everyMs: 15_000 });
  const own = $derived(list.value?.own ?? []);
  const invited = $derived(list.value?.invited ?? []);
  const listed = $derived(
    list.value?.listed.filter(({ id }) => ![...own, ...invited].some((each) => each.id === id)) ?? [],
  );
  let planning = $state(false);
</script>

<header>
  <div class="shelf cups">
    {#each [2, 1, 3] as rank (rank)}<span><Cup {rank} /></span>{/each}
  </div>
  <h1>{shell.events}</h1>
  <p>{t.pitch}</p>
  <Button kind="gold" large disabled={!session.player} onclick={() => (planning = true)}>{t.organise}</Button>
  {#if !own.length && !invited.length}<Terms
      texts={t.terms}
      icons={{ size: 'people', link: 'link', score: 'swap' }}
    />{/if}
  {#if list.failure && !list.value}<Loaded read={list} small />{/if}
</header>
{#if invited.length}
  <h2 class="divider">{t.areYouComing}</h2>
  <ul>
    {#each invited as event (event.id)}<li><TournamentTicket {event} /></li>{/each}
  </ul>
{/if}
{#if own.length}
  <h2 class="divider">{t.own}</h2>
  <ul>
    {#each own as event (event.id)}<li><TournamentTicket {event} organiser={event.organiser} /></li>{/each}
  </ul>
{/if}
{#if listed.length}
  <h2 class="divider">{t.listed}</h2>
  <ul>
    {#each listed as event (event.id)}<li><TournamentTicket {event} /></li>{/each}
  </ul>
{/if}
{#if list.value?.past.length}
  <h2 class="divider">{t.past}</h2>
  <ul>
    {#each list.value.past as event (event.id)}<li><TournamentTicket {event} /></li>{/each}
  </ul>
{/if}
{#if planning}<PlanSheet onclose={() => (planning = false)} />{/if}

<style>
  header {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    gap: 0.8rem;
    padding-bottom: 0.4rem;
  }
  .cups {
    display: flex;
    align-items: end;
    gap: 0.8rem;
    padding: 0.4rem 1.5rem 0;
    border-bottom-width: 0.5rem;
  }
  span {
    width: 3rem;
  }
  span:nth-child(2) {
    width: 4.2rem;
  }
  h1 {
    font-size: var(--font-size-200);
  }
  p {
    margin: -0.5rem 0 0;
    color: var(--text-soft);
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 26rem));
    justify-content: center;
    gap: 0.9rem;
  }
  @media (--cramped) {
    .cups {
      gap: 0.3rem;
      padding-inline: var(--gutter);
    }
    span {
      width: 2.2rem;
    }
    span:nth-child(2) {
      width: 3rem;
    }
  }
</style>
