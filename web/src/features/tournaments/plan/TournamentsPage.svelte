<script lang="ts">
  import '../../../ui/theme/ornaments.css';
  import { shell, tournamentPlan as t } from '../../../i18n/texts';
  import { errorText } from '../../../net/errors';
  import { Feed } from '../../../net/feed.svelte';
  import { session } from '../../../net/session.svelte';
  import type { Events } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import Cup from '../../../ui/figures/Cup.svelte';
  import Terms from '../../../ui/Terms.svelte';
  import PlanSheet from './PlanSheet.svelte';
  import TournamentTicket from './TournamentTicket.svelte';

  const feed = new Feed<Events>('/events', 15_000);
  const own = $derived(feed.value?.own ?? []);
  const listed = $derived(feed.value?.listed.filter(({ id }) => !own.some((each) => each.id === id)) ?? []);
  let planning = $state(false);

  $effect(() => {
    if (session.link === 'open') return feed.follow();
  });
</script>

<header>
  <div class="shelf cups">
    {#each [2, 1, 3] as rank (rank)}<span><Cup {rank} /></span>{/each}
  </div>
  <h1>{shell.events}</h1>
  <p>{t.pitch}</p>
  <Button kind="gold" large disabled={!session.player} onclick={() => (planning = true)}>{t.organise}</Button>
  {#if !own.length}<Terms texts={t.terms} icons={{ size: 'people', link: 'link', score: 'swap' }} />{/if}
  {#if feed.failure && !feed.value}<p role="alert">{errorText(feed.failure)}</p>{/if}
</header>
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
{#if feed.value?.past.length}
  <h2 class="divider">{t.past}</h2>
  <ul>
    {#each feed.value.past as event (event.id)}<li><TournamentTicket {event} /></li>{/each}
  </ul>
{/if}
{#if planning}<PlanSheet onclose={() => (planning = false)} />{/if}

<style>
  header {
    display: grid;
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
  [role='alert'] {
    margin: 0;
    color: var(--text-bad);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 26rem));
    justify-content: center;
    gap: 0.9rem;
  }
</style>
