<script lang="ts">
  import { untrack } from 'svelte';
  import { common, lobby as t } from '../../i18n/texts';
  import { follow, onMessage, session } from '../../net/session.svelte';
  import type { LobbyPage, ServerMessage, Whereabouts } from '../../protocol';
  import { hadGroup, readOwnGroups } from '../../state/ownGroups.svelte';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import { gradually } from '../../ui/gradually.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Logo from '../../ui/Logo.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import { ScreenQuery } from '../../ui/theme/largeText.svelte';
  import { PHONE, WIDE } from '../../ui/theme/widths';
  import Wall from '../../ui/Wall.svelte';
  import ChatButton from '../chat/ChatButton.svelte';
  import { ChatRoom } from '../chat/room.svelte';
  import MenuButton from '../menu/MenuButton.svelte';
  import { fetchAhead } from './ahead';
  import Greeting from './Greeting.svelte';
  import GroupNews from './GroupNews.svelte';
  import JoinByCode from './JoinByCode.svelte';
  import LobbyTable from './LobbyTable.svelte';
  import Me from './Me.svelte';
  import { keepPlaces, layOut } from './room';
  import TournamentNews from './TournamentNews.svelte';
  import Ways from './Ways.svelte';

  let lobby = $state.raw<LobbyPage | null>(null);
  let room = $state.raw(layOut([]));
  let list = $state<HTMLElement>();
  let whereabouts = $state.raw<Whereabouts | null>(null);

  // The page is in the address, so that Back and a reload return to it.
  const wanted = $derived(/^[1-9]\d{0,2}$/.test(route.hash) ? Number(route.hash) - 1 : 0);

  const chat = new ChatRoom('lobby');
  chat.open = new ScreenQuery(WIDE).current;
  // Most sites have one, and Play now would jump aside if it came late.
  const hasChat = $derived(session.site?.lobby_chat ?? true);
  const chatting = $derived(chat.open && hasChat);
  const seated = $derived(lobby?.tables.flatMap(({ chairs }) => chairs.map((chair) => chair.player)) ?? []);
  const people = $derived([session.player, ...seated, ...chat.speakers]);

  const groups = readOwnGroups();
  const grouped = $derived(groups.value ? groups.value.groups.length > 0 : hadGroup());

  // A phone shows two rows of two, and would otherwise wait for them all.
  const drawn = gradually(() => room.tables.length, new ScreenQuery(PHONE).current ? 4 : Infinity);

  function show(next: LobbyPage) {
    const aimedAt = list?.querySelector<HTMLLIElement>('li:hover, li:focus-within')?.value;
    const inSight = next.page === lobby?.page && !document.hidden;
    room = inSight ? keepPlaces(room, next.tables, aimedAt) : layOut(next.tables);
    lobby = next;
  }

  function receive(message: ServerMessage) {
    if (message.type === 'lobby') show(message);
    if (message.type === 'whereabouts') whereabouts = message;
    chat.receive(message);
  }

  function turnTo(page: number) {
    navigate(page ? `/#${page + 1}` : '/', { replace: true });
    scrollTo(0, 0);
  }

  $effect(() => onMessage(receive));
  $effect(() => {
    if (lobby) void fetchAhead();
  });
  $effect(() => {
    const page = wanted;
    untrack(() => follow({ type: 'watch_lobby', page }));
  });
</script>

<Wall>
  <MenuButton />
  <h1><Logo /></h1>
  <div>
    {#if session.player}<Me player={session.player} />{/if}
  </div>
</Wall>

<main class={{ chatting }}>
  <div class="dock">
    <JoinByCode />
    <Button kind="gold" large icon="play" disabled={!session.site} onclick={() => ask({ type: 'play_now' })}>
      {t.playNow}
    </Button>
    {#if hasChat}<ChatButton room={chat} />{/if}
  </div>
  {#if chatting}
    <div class="talk">
      <Lazy load={() => import('../chat/ChatPanel.svelte')} floating>
        {#snippet children(ChatPanel)}<ChatPanel room={chat} present={seated} />{/snippet}
      </Lazy>
    </div>
  {/if}

  {#if lobby}<Ways here={lobby.here} />{/if}
  <!-- It does not wait for the tables, which it would then push down. -->
  <TournamentNews />
  {#if lobby}
    {const { page, pages, tables } = $derived(lobby)}
    {#if !grouped || whereabouts?.table}<Greeting {whereabouts} {tables} quiet={room.quiet} />{/if}
    {#if grouped}<GroupNews list={groups} />{/if}
    <ul aria-label={t.tables} class={{ quiet: room.quiet }} bind:this={list}>
      {#each room.tables.slice(0, drawn.rows) as listing (listing.number)}<LobbyTable
          {listing}
          {people}
        />{/each}
    </ul>
    <!-- A member's own table has taken its place. -->
    {#if grouped && !whereabouts?.table}<Greeting {whereabouts} {tables} quiet={room.quiet} />{/if}
    {#if pages > 1}
      <nav aria-label={t.tables}>
        <Button round icon="left" aria-label={t.previous} disabled={!page} onclick={() => turnTo(page - 1)} />
        <span>{page + 1} / {pages}</span>
        <Button
          round
          icon="right"
          aria-label={t.next}
          disabled={page + 1 >= pages}
          onclick={() => turnTo(page + 1)}
        />
      </nav>
    {/if}
  {:else}
    <Message text={common.loading} busy />
  {/if}
</main>

<style>
  h1 {
    font-size: var(--font-size-logo);
    line-height: 1;
  }
  main {
    --chat: 0rem;
    margin-right: var(--chat);
    padding: 0 clamp(0.5rem, 2.5vw, 2.5rem) 6.5rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(min(10rem, 45vw), 15vw, 15rem), 1fr));
    gap: 0.8rem clamp(0.5rem, 2.2vw, 2.2rem);
    max-width: 84rem;
    margin: 1rem auto 0;
  }
  /* Rows of three and two, or of two and one. A table that is added moves no other, as centring would. */
  .quiet {
    grid-template-columns: repeat(6, minmax(0, 1fr));
    max-width: clamp(32rem, 140dvh, 68rem);
  }
  .quiet > :global(li) {
    grid-column-end: span 2;
  }
  @media (not (--narrow)) {
    .quiet > :global(li:nth-child(5n + 4)) {
      grid-column-start: 2;
    }
  }
  @media (--narrow) {
    .quiet {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .quiet > :global(li:nth-child(3n)) {
      grid-column-start: 2;
    }
  }
  nav {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1rem;
    margin-top: 1rem;
    font: 700 var(--font-size-120) var(--font-display);
  }
  .dock {
    position: fixed;
    inset: auto var(--chat) 0 0;
    z-index: var(--layer-dock);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
    padding: 0 0.6rem max(0.7rem, env(safe-area-inset-bottom));
  }
  /* The counter, which the buttons stand on. */
  .dock::before {
    content: '';
    position: absolute;
    inset: 1.3rem -100vw 0;
    z-index: -1;
    border-top: 2px solid var(--brass);
    background: var(--grain), var(--counter);
    box-shadow: 0 -0.6rem 1.4rem var(--shade-65);
  }
  .dock > :global(button.large) {
    flex: 0 1 19rem;
    min-height: clamp(3.25rem, 9vh, 4.2rem);
    padding: 0;
    border-radius: var(--radius-pill);
    box-shadow:
      inset 0 2px 0 var(--shine-60),
      0 4px 0 var(--brass-edge),
      0 0 2.2rem var(--glow-55);
    font-size: clamp(var(--font-size-145), 4vmin, var(--font-size-190));
  }
  .talk {
    position: fixed;
    right: 0.8rem;
    bottom: 5.6rem;
    z-index: var(--layer-chat);
    width: min(24rem, 100% - 1.6rem);
    height: min(28rem, 100dvh - 6.4rem - var(--top));
  }
  @media (--tiny) {
    .dock {
      gap: 0.5rem;
    }
    .dock > :global(button.large) {
      gap: 0.2rem;
      font-size: var(--font-size-125);
    }
  }
  @media (--cramped) {
    ul,
    .quiet {
      display: flex;
      flex-direction: column;
      gap: 0.8rem;
    }
    nav {
      gap: 0.5rem;
    }
    .dock {
      gap: 0.25rem;
      padding-inline: 0.25rem;
    }
    .dock > :global(button.large) {
      border-radius: var(--radius-button);
      font-size: var(--font-size-110);
    }
    .dock > :global(button.large svg) {
      display: none;
    }
  }
  /* A phone on its side has no height to spare, so the counter stands at the right. */
  @media (--short) and (not (--wide)) {
    main {
      margin-right: 7.2rem;
      padding: 0 0.5rem 1rem;
    }
    ul {
      grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    }
    .dock {
      inset: 0 0 0 auto;
      z-index: 1;
      flex-wrap: wrap-reverse;
      align-content: flex-start;
      width: 7.2rem;
      padding: 0 0.4rem 1rem;
    }
    .dock::before {
      inset: 0;
      border-top: 0;
      border-left: 2px solid var(--brass);
    }
    .dock > :global(button.large) {
      flex: 0 0 6.2rem;
      flex-direction: column;
      gap: 0;
      order: -1;
      height: 6.2rem;
      border-radius: 50%;
      font-size: var(--font-size-115);
      padding-inline: 0.6rem;
    }
    .talk {
      right: 7.8rem;
      bottom: 0.8rem;
      height: calc(100dvh - 1.6rem - var(--top));
    }
  }
  @media (--wide) {
    .chatting {
      --chat: 19.5rem;
    }
    .talk {
      top: calc(9rem + var(--top));
      right: 1.3rem;
      bottom: 1.3rem;
      width: 18.5rem;
      height: auto;
    }
  }
</style>
