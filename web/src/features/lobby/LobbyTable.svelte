<!-- One table of the room, from above, on its rug. -->
<script lang="ts">
  import { lobby as t } from '../../i18n/texts';
  import type { Listing, Player } from '../../protocol';
  import Felt from '../../ui/figures/Felt.svelte';
  import Rosette from '../../ui/figures/Rosette.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { summary } from '../setup/summary';
  import { isPlaying, stateOf } from './listing';
  import LobbyChair from './LobbyChair.svelte';

  const { listing, people }: { listing: Listing; people: (Player | null)[] } = $props();
  const playing = $derived(isPlaying(listing));
  const running = $derived(listing.phase !== 'empty' && listing.phase !== 'choosing');
</script>

<li value={listing.number} aria-label={t.table({ number: listing.number })} data-phase={listing.phase}>
  <div class="scene">
    <div class="top">
      <Felt rim="4.6cqw" />
      <span class="print"><Rosette /></span>
      {#if running}
        <span class="tea"><TeaGlass /></span>
        {#if listing.options.bluff}<span class="mask"><Icon name="mask" /></span>{/if}
        <a href="/t/{listing.id}">
          <span class="sr-only">{t.table({ number: listing.number })}:</span>
          {#if !playing}<b aria-hidden="true">{listing.number}</b>
          {:else}
            <span class="cards"><i></i><i></i><i></i></span>
          {/if}
          <span class="state">
            {#if playing}<Icon name="eye" />{/if}
            {stateOf(listing)}
          </span>
        </a>
      {:else}
        <p>
          <b>{listing.number}</b><span class="state">{stateOf(listing)}</span>
        </p>
      {/if}
    </div>
    {#each listing.chairs, seat}<LobbyChair {listing} {people} {seat} />{/each}
  </div>
  <p class="caption">{running ? summary(listing.options, listing.chairs).join(' · ') : ''}</p>
</li>

<style>
  li {
    display: grid;
    /* WebKit would widen an automatic column to the height of the rug and its margin. */
    grid-template-columns: 100%;
    align-content: start;
    justify-items: center;
    container-type: inline-size;
    font-size: var(--font-size-80);
  }
  .scene {
    --lamplight: radial-gradient(closest-side, var(--shade-13) 60%, var(--dusk) 99%, transparent);
    position: relative;
    width: 100%;
    margin-top: 6cqw;
    aspect-ratio: 1;
    border-radius: 50%;
    background:
      var(--lamplight),
      url('../../ui/theme/rug.svg') center / 100%;
  }
  li:nth-child(even) .scene {
    background-image: var(--lamplight), url('../../ui/theme/rug-blue.svg');
  }
  .top {
    position: absolute;
    inset: 18%;
  }
  .print {
    position: absolute;
    inset: 11%;
  }
  .tea {
    position: absolute;
    top: 3%;
    right: 6%;
    width: 21%;
  }
  .mask {
    position: absolute;
    top: -2%;
    left: -2%;
    display: grid;
    place-items: center;
    width: 19cqw;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--coral);
    box-shadow:
      0 0 0 1cqw var(--ivory),
      0 2px 6px var(--black);
    color: var(--white);
    font-size: 11cqw;
  }
  a,
  .top p {
    position: absolute;
    inset: 12%;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1cqw;
    margin: 0;
    border-radius: 50%;
    color: var(--ivory);
    text-decoration: none;
    text-shadow: 0 1px 3px var(--black);
  }
  b {
    color: var(--brass-light);
    font: 700 15cqw/1 var(--font-display);
  }
  .state {
    font-size: clamp(var(--font-size-75), 5.5cqw, var(--font-size-100));
    font-weight: 800;
    line-height: 1;
    white-space: nowrap;
  }
  a:hover .state {
    color: var(--brass-light);
  }
  .cards {
    display: flex;
  }
  i {
    width: 10cqw;
    height: 14cqw;
    margin: 0 -2cqw 1cqw;
    border: 1px solid var(--white);
    border-radius: 1cqw;
    background: var(--tile) center / 9cqw;
    box-shadow: 0 1px 3px var(--shade-65);
  }
  i:first-child {
    transform: translateY(1cqw) rotate(-18deg);
  }
  i:last-child {
    transform: translateY(1cqw) rotate(18deg);
  }
  .caption {
    position: relative;
    min-height: 1.3em;
    margin: 0.3rem -0.2rem 0;
    text-shadow: 0 1px 3px var(--black);
    color: var(--brass-light);
    font-size: clamp(var(--font-size-75), 5.8cqw, var(--font-size-95));
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }
  /* Room for the glow of a wanted chair, which would make the page scroll sideways. */
  @media (--cramped) {
    li {
      margin-inline: 0.5rem;
    }
  }
</style>
