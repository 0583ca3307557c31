<!-- One of a group's tables on its rug. Without `table`, the one that waits for them, with its usual computers. -->
<script lang="ts">
  import { groups as t, lobby } from '../../i18n/texts';
  import type { GroupTable, Setup } from '../../protocol';
  import { isFree, seatName, spokenName } from '../../ui/figures/chairs';
  import EmptyChair from '../../ui/figures/EmptyChair.svelte';
  import Felt from '../../ui/figures/Felt.svelte';
  import Figure from '../../ui/figures/Figure.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import { OUTWARD, placeOf } from '../../ui/figures/places';
  import Rosette from '../../ui/figures/Rosette.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { isPlaying } from './tables';
  import { usualChairs } from './usual';

  const { table, setup }: { table?: GroupTable; setup: Setup } = $props();
  const chairs = $derived(table?.chairs ?? usualChairs(setup));
  const free = $derived(chairs.filter(isFree).length);
</script>

<li>
  <div class="top">
    <Felt rim="4.6cqw" />
    <span class="print"><Rosette /></span>
    {#if !table}
      <p>{t.tableFree}</p>
    {:else}
      <span class="tea"><TeaGlass /></span>
      {#if table.key && (isPlaying(table) || !free)}
        <a href="/t/{table.table}#{table.key}"><Icon name="eye" />{lobby.watch}</a>
      {:else}
        <p>{free && !isPlaying(table) ? lobby.wanted({ count: free }) : t.playing}</p>
      {/if}
    {/if}
  </div>
  {#each chairs as chair, seat (seat)}
    {const place = $derived(placeOf(seat, chairs.length))}
    <div class="chair" style:left="{50 + 36 * OUTWARD[place].x}%" style:top="{49 + 36 * OUTWARD[place].y}%">
      {#if isFree(chair)}
        <EmptyChair inviting={false} />
      {:else}
        <span role="img" aria-label={spokenName(chairs, seat) + (chair.away ? `, ${lobby.away}` : '')}>
          <Figure {chair} level={setup.options.level} />
        </span>
        {#if chair.player}
          <span class={['plate', { beside: place % 2 }]} aria-hidden="true">
            {#if chair.away}<Icon name="moon" />{/if}
            <Name {...seatName(chairs, seat)} />
          </span>
        {/if}
      {/if}
    </div>
  {/each}
</li>

<style>
  li {
    position: relative;
    aspect-ratio: 1;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--shade-13) 60%, var(--dusk) 99%, transparent),
      url('../../ui/theme/rug.svg') center / 100%;
    container-type: inline-size;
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
  a,
  p {
    position: absolute;
    inset: 20%;
    display: grid;
    place-content: center;
    justify-items: center;
    border-radius: 50%;
    color: var(--brass-light);
    font: 700 clamp(var(--font-size-75), 6.5cqw, var(--font-size-130)) / 1.1 var(--font-display);
    text-align: center;
    text-decoration: none;
    text-shadow: 0 1px 3px var(--black);
  }
  .chair {
    position: absolute;
    width: 25cqw;
    filter: drop-shadow(0 3px 3px var(--shade-65));
    transform: translate(-50%, -50%);
  }
  .plate {
    position: absolute;
    top: 82%;
    left: 50%;
    display: flex;
    align-items: center;
    max-width: 56cqw;
    padding: 0 0.4em;
    font-size: clamp(var(--font-size-70), 5cqw, var(--font-size-90));
    font-weight: 700;
    transform: translateX(-50%);
  }
  .beside {
    max-width: 33cqw;
  }
</style>
