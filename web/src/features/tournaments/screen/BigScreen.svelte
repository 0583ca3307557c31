<!-- The tournament for a television or a projector: to be read across a room, and left alone. -->
<script lang="ts">
  import { tournament as t } from '../../../i18n/texts';
  import type { EventView } from '../../../protocol';
  import { publicLink } from '../../../state/links';
  import Button from '../../../ui/Button.svelte';
  import Logo from '../../../ui/Logo.svelte';
  import { keysOf } from '../../../ui/navigation/layers.svelte';
  import { navigate } from '../../../ui/navigation/router.svelte';
  import QrCode from '../../../ui/QrCode.svelte';
  import { eventCode, eventLink, roundsRemain } from '../gathering/admission';
  import Heading from '../Heading.svelte';
  import BoardTitle from '../standings/BoardTitle.svelte';
  import Podium from '../standings/Podium.svelte';
  import { keepAwake } from './awake';
  import Columns from './Columns.svelte';

  const { event, seconds }: { event: EventView; seconds: number | null } = $props();
  const finished = $derived(event.phase === 'finished');
  const won = $derived(finished && event.decks_scored > 0);

  const leave = () => navigate(`/e/${event.id}`, { replace: true });

  $effect(() => keepAwake(document, navigator.wakeLock));
</script>

<svelte:window onkeydown={keysOf('page', ({ key }) => key === 'Escape' && leave())} />

<main class={{ won, gathering: event.phase === 'gathering' }}>
  <div class="side">
    <Heading {event} {seconds} />
    {#if won}
      <div class="winners"><Podium standings={event.standings} /></div>
    {:else if roundsRemain(event)}
      <div class="note">
        <h2>{t.scan}</h2>
        <div class="qr"><QrCode link={eventLink(event)} /></div>
        <small>{t.orCode({ site: new URL(publicLink('/')).host })}</small>
        <b>{eventCode(event)}</b>
      </div>
    {:else}
      <div class="logo"><Logo /></div>
    {/if}
  </div>
  <section class="chalkboard">
    <BoardTitle {event} />
    <Columns {event} />
  </section>
  <div class="leave">
    <Button kind="wood" round icon="close" aria-label={t.leaveScreen} onclick={leave} />
  </div>
</main>

<style>
  main {
    position: fixed;
    inset: var(--top) 0 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 7fr);
    gap: 1.2em;
    padding: 2em 1.2em 1.2em;
    background:
      linear-gradient(var(--brass), var(--brass-dark)) 0 1em / 100% 0.1em no-repeat,
      var(--tile) center top / 1em repeat-x,
      var(--panel);
    font-size: min(3.1vh, 1.75vw);
  }
  .won,
  .gathering {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
  .side {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.6em;
    min-height: 0;
  }
  .side > :global(header),
  .winners {
    width: 100%;
  }
  .note {
    display: flex;
    flex-direction: column;
    align-items: center;
    min-height: 0;
    max-width: 100%;
    padding: 0.6em 0.6em 0.3em;
    text-align: center;
  }
  h2 {
    color: var(--cobalt);
    font-size: 1.15em;
  }
  .qr {
    height: 12em;
    min-height: 0;
  }
  .gathering .qr {
    height: 15em;
  }
  .qr :global(svg) {
    height: 100%;
  }
  small {
    font-size: 0.7em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  b {
    font-size: 2.2em;
    font-weight: 800;
    letter-spacing: 0.06em;
    line-height: 1.15;
  }
  .logo {
    font-size: 3em;
  }
  section {
    position: relative;
    display: flex;
    flex-direction: column;
    padding: 0.5em 0.9em;
  }
  .leave {
    position: absolute;
    top: 0;
    left: 0;
    padding: 1rem;
  }
  @media (hover: hover) {
    .leave:not(:hover, :focus-within) {
      opacity: 0;
    }
  }
  @media (orientation: portrait) {
    main,
    .won,
    .gathering {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      font-size: min(1.6vh, 3.4vw);
    }
  }
  @media (--cramped) {
    /* Whoever has zoomed in wants larger writing, so here it scrolls rather than shrinks. */
    main,
    .won,
    .gathering {
      grid-template: max-content 28em / minmax(0, 1fr);
      padding: 4.6em 0.4em 1em;
      overflow-y: auto;
      font-size: var(--font-size-88);
    }
    .side :global(h1) {
      font-size: 1.4em;
    }
    .qr,
    .gathering .qr {
      height: 10em;
    }
    b {
      font-size: 1.5em;
    }
    .logo {
      font-size: 2em;
    }
    section {
      padding-inline: 0.4em;
    }
  }
</style>
