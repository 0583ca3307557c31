<!-- A tournament's page, for those who play in it or run it. -->
<script lang="ts">
  import { language } from '../../i18n';
  import {
    tournament as t,
    tournamentPlan as planTexts,
    tournamentStandings as standings,
  } from '../../i18n/texts';
  import { addressOf } from '../../net/api';
  import type { EventUpdate } from '../../protocol';
  import { me } from '../../state/me.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Icon from '../../ui/Icon.svelte';
  import ChatButton from '../chat/ChatButton.svelte';
  import ChatPanel from '../chat/ChatPanel.svelte';
  import { rulesName } from '../setup/summary';
  import TableRules from '../setup/TableRules.svelte';
  import BackToTable from './BackToTable.svelte';
  import CalendarLink from './CalendarLink.svelte';
  import Decks from './decks/Decks.svelte';
  import type { TournamentFeed } from './feed.svelte';
  import Gathering from './gathering/Gathering.svelte';
  import GroupLink from './GroupLink.svelte';
  import Heading from './Heading.svelte';
  import Onward from './Onward.svelte';
  import ResetName from './ResetName.svelte';
  import Podium from './standings/Podium.svelte';
  import Rules from './standings/Rules.svelte';
  import Standings from './standings/Standings.svelte';

  const { feed, update }: { feed: TournamentFeed; update: EventUpdate } = $props();
  const { event, you } = $derived(update);
  const gathering = $derived(event.phase === 'gathering');
  const mayWrite = $derived(you.organiser || (!!you.state && you.state !== 'removed'));
</script>

<div class="top">
  <Heading {event} seconds={feed.seconds} organising={you.organiser} />
  <ChatButton room={feed.chat} />
</div>
{#if event.plan.group}<GroupLink id={event.plan.group} />{/if}
{#if event.phase === 'finished' && event.decks_scored}
  <div class="winners"><Podium standings={event.standings} /></div>
{/if}
{#if event.phase === 'finished'}<Onward {update} />{/if}
{#if event.called_off}
  {#if you.state === 'in'}<CalendarLink {event} />{/if}
{:else}
  <div class={['hall', { gathering }]}>
    <div class="own">
      {#if you.seat}<BackToTable seat={you.seat} />{/if}
      <Gathering {update} />
    </div>
    {#if !gathering}<div class="board"><Standings {update} /></div>{/if}
    <div class="more">
      {#if gathering && event.entrants && (you.organiser || me.value?.moderator)}<Fold
          title={standings.removeSomeone}
        >
          <Standings {update} />
        </Fold>{/if}
      <Fold title={planTexts.houseRules} note={rulesName(event.plan)}>
        <TableRules options={event.plan} />
      </Fold>
      {#if event.phase !== 'finished' || event.decks_scored}<Decks {event} />{/if}
      <Rules />
      <nav>
        <a href="/e/{event.id}#screen" target="_blank"><Icon name="laptop" />{t.bigScreen}</a>
        {#if event.decks_scored}
          {#each ['xlsx', 'csv'] as const as kind (kind)}
            <a
              href={addressOf(`GET /api/events/{event}/standings.${kind}`, {
                event: event.id,
                lang: language.current,
              })}
              download
            >
              <Icon name="download" />{standings.downloads[kind]}
            </a>
          {/each}
        {/if}
      </nav>
    </div>
  </div>
{/if}
{#if me.value?.moderator}<nav><ResetName event={event.id} /></nav>{/if}
{#if feed.chat.open}
  <div class="talk">
    <ChatPanel room={feed.chat} {mayWrite} present={event.standings.flatMap(({ players }) => players)} />
  </div>
{/if}

<style>
  .top {
    position: relative;
    margin-bottom: 1rem;
    font-size: clamp(var(--font-size-90), 3.6vmin, var(--font-size-115));
  }
  .top :global(h1) {
    /* As tall as the chat button, which would otherwise lie over the line below a short name. */
    align-content: center;
    min-height: 2.4rem;
    padding-inline: 2.7rem;
    font-size: min(1.9em, 6.8vw);
  }
  .top :global(#chat-button) {
    position: absolute;
    top: -0.3rem;
    right: -0.2rem;
  }
  .winners {
    margin-bottom: 1.5rem;
    font-size: clamp(var(--font-size-85), 3.6vmin, var(--font-size-110));
  }
  .hall {
    display: grid;
    grid-template: 'own board' auto 'more board' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    gap: 0 clamp(1rem, 3vw, 2.2rem);
  }
  .own,
  .more {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.7rem;
  }
  .own {
    grid-area: own;
  }
  .own:has(:global(*)) {
    margin-bottom: 1.1rem;
  }
  .board {
    grid-area: board;
    margin-bottom: 1.1rem;
  }
  .more {
    grid-area: more;
  }
  .gathering {
    grid-template: 'own' 'more' / minmax(0, 1fr);
  }
  .gathering .more {
    justify-self: center;
    width: min(30rem, 100%);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.2rem;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: var(--touch);
    font-size: var(--font-size-90);
    font-weight: 700;
  }
  .talk {
    position: fixed;
    right: 0.8rem;
    bottom: 0.8rem;
    z-index: var(--layer-chat);
    width: min(22rem, 100% - 1.6rem);
    height: min(31rem, 100dvh - 1.6rem - var(--top));
  }
  @media (--small-tablet) {
    .hall {
      grid-template: 'own' 'board' 'more' / minmax(0, 1fr);
    }
  }
  @media (--cramped) {
    .top :global(h1) {
      padding-inline: 0;
      font-size: var(--font-size-160);
    }
    .top :global(#chat-button) {
      position: relative;
      inset: auto;
      display: flex;
      margin: 0.6rem auto 0;
    }
    .talk {
      right: 0.25rem;
      bottom: 0.25rem;
      width: calc(100% - 0.5rem);
      height: calc(100dvh - 0.5rem - var(--top));
    }
  }
</style>
