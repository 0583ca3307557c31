<script lang="ts">
  import { onMount } from 'svelte';
  import { common, ladder as t, offline as words } from '../../i18n/texts';
  import { offline } from '../../net/offline.svelte';
  import { me } from '../../state/me.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { stepAfter, TOP_STEP } from '../../ui/figures/ladder';
  import Message from '../../ui/Message.svelte';
  import { keep } from '../../ui/navigation/places.svelte';
  import { memory } from '../offline/memory';
  import ClockSwitch from '../setup/ClockSwitch.svelte';
  import Challenge from './Challenge.svelte';
  import Rank from './Rank.svelte';
  import Stair from './Stair.svelte';

  const siteRank = $derived(me.value?.rank ?? 0);
  // Steps that were beaten offline lead on to the next, though they are no rank.
  const rank = $derived(Math.max(siteRank, memory()?.step ?? 0));
  let picked = $state<number | null>(null);
  const step = $derived(picked ?? stepAfter(rank) ?? TOP_STEP);
  let card = $state<HTMLElement>();

  onMount(() => void me.refresh());

  // Back from a match that was won, the next regular comes first again.
  keep(
    'picked',
    () => ({ picked, rank }),
    (was) => (picked = was.rank === rank ? was.picked : null),
  );
</script>

<header>
  <h1>{t.title}</h1>
  <p>{rank === TOP_STEP ? t.champion : t.pitch}</p>
</header>
<!-- A match needs no rank, so the ladder is shown without one while the club is down. -->
{#if me.value || me.failure || offline.cutOff}
  <div class="card" bind:this={card}><Challenge {step} next={step === stepAfter(rank)} /></div>
  <Stair
    {rank}
    {step}
    onchoose={(chosen) => (picked = chosen)}
    onpress={() => card?.scrollIntoView({ block: 'nearest' })}
  />
  <footer>
    {#if offline.cutOff}
      <p role="status">{words.ladderNote}</p>
    {:else if !me.value}
      <p role="status">{t.rankUnknown}</p>
    {:else if siteRank}
      <Rank rank={siteRank} href="/p/{me.value.player.id}" />
    {/if}
    <ClockSwitch bind:clock={preferences.clock} />
  </footer>
{:else}
  <Message text={common.loading} busy />
{/if}

<style>
  header {
    margin-bottom: 0.9rem;
    text-align: center;
  }
  h1 {
    font-size: clamp(var(--font-size-130), 7vmin, var(--font-size-220));
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-90);
  }
  .card {
    margin: 4px 4px 0.6rem;
    scroll-margin: 0.8rem;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.8rem 1.5rem;
    margin-top: 1rem;
  }
  footer > :global(*) {
    max-width: min(24rem, 100%);
  }
  /* It stands in the room above the lower steps. */
  @media not (--small-tablet) {
    .card {
      position: relative;
      z-index: 1;
      width: 54%;
      margin-bottom: -5.6rem;
    }
  }
</style>
