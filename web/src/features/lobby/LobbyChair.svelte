<script lang="ts">
  import { partnerOf } from '../../cards/seats';
  import { lobby as t } from '../../i18n/texts';
  import type { Listing, Player } from '../../protocol';
  import { ask } from '../../state/requests';
  import { isFree, opensToNewcomer, seatName, spokenName } from '../../ui/figures/chairs';
  import EmptyChair from '../../ui/figures/EmptyChair.svelte';
  import Figure from '../../ui/figures/Figure.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import { OUTWARD, placeOf } from '../../ui/figures/places';
  import Icon from '../../ui/Icon.svelte';

  const { listing, seat, people }: { listing: Listing; seat: number; people: (Player | null)[] } = $props();

  const { chairs, options, phase } = $derived(listing);
  const chair = $derived(chairs[seat]);
  const place = $derived(placeOf(seat, chairs.length));
  const open = $derived(isFree(chair) ? phase !== 'choosing' : opensToNewcomer(chair, phase));
  const partner = $derived(partnerOf(seat));
  const label = $derived.by(() => {
    const values = {
      table: listing.number,
      chair: seat + 1,
      name: spokenName(chairs, seat),
      partner: options.partners && !isFree(chairs[partner]) ? spokenName(chairs, partner) : '',
    };
    if (chair.kind === 'computer') return (values.partner ? t.takeOverAsPartner : t.takeOver)(values);
    return (values.partner ? t.sitAsPartner : t.sit)(values);
  });
</script>

<div class="chair" style:left="{50 + 37 * OUTWARD[place].x}%" style:top="{49 + 36 * OUTWARD[place].y}%">
  {#if open}
    <button
      class={{ wanted: phase !== 'empty' }}
      aria-label={label}
      title={label}
      onclick={() => ask({ type: 'sit', table: listing.id, chair: seat, key: null })}
    >
      {#if chair.kind === 'computer'}
        <span class="sitter"><Figure {chair} level={options.level} /></span>
        <span class="badge offer"><Icon name="plus" /></span>
      {:else}
        <span data-figure="chair"><EmptyChair /></span>
      {/if}
    </button>
  {:else if isFree(chair)}
    <EmptyChair inviting={false} />
  {:else}
    <span class="sitter" role="img" aria-label={spokenName(chairs, seat) + (chair.away ? `, ${t.away}` : '')}>
      <Figure {chair} level={options.level} />
    </span>
    {#if chair.player || chair.step}
      <span class={['plate', { beside: place % 2, above: place === 2 }]} aria-hidden="true">
        {#if chair.away}<Icon name="moon" />{/if}
        <Name {...seatName(chairs, seat, people)} />
      </span>
    {/if}
  {/if}
</div>

<style>
  .chair {
    position: absolute;
    width: max(27cqw, var(--touch-fixed));
    aspect-ratio: 1;
    transform: translate(-50%, -50%);
  }
  button,
  .sitter {
    position: absolute;
    inset: 0;
    border-radius: 50%;
    filter: drop-shadow(0 3px 3px var(--shade-65));
  }
  button {
    transition: transform 0.15s;
  }
  button:hover {
    transform: scale(1.14);
  }
  .wanted::before {
    content: '';
    position: absolute;
    inset: -18%;
    z-index: -1;
    background: radial-gradient(closest-side, var(--amber) 55%, transparent);
    animation: beckon 1.1s infinite alternate;
  }
  .sitter {
    inset: -12% -3% 6%;
  }
  .offer {
    right: -4%;
    bottom: 0;
    padding: 0.15em;
    font-size: max(6cqw, var(--font-size-75));
  }
  .plate {
    position: absolute;
    top: 80%;
    left: 50%;
    display: flex;
    align-items: center;
    max-width: 60cqw;
    padding: 0 0.4em;
    font-size: clamp(var(--font-size-70), 5cqw, var(--font-size-90));
    font-weight: 700;
    transform: translateX(-50%);
  }
  .above {
    top: auto;
    bottom: 104%;
  }
  .beside {
    max-width: 33cqw;
  }
  @keyframes beckon {
    from {
      opacity: 0.25;
    }
  }
</style>
