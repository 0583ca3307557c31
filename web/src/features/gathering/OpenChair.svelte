<!-- A chair outside play: who is in it, or how to take it. -->
<script lang="ts">
  import { gathering as t, shell } from '../../i18n/texts';
  import type { TableUpdate } from '../../protocol';
  import { overlay } from '../../state/overlay.svelte';
  import { isFree, opensToNewcomer } from '../../ui/figures/chairs';
  import EmptyChair from '../../ui/figures/EmptyChair.svelte';
  import { placeOf } from '../../ui/figures/places';
  import Portrait from '../../ui/figures/Portrait.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import Icon from '../../ui/Icon.svelte';
  import PersonButton from '../people/PersonButton.svelte';
  import NamePlate from '../table/NamePlate.svelte';
  import Speech from '../table/Speech.svelte';
  import type { Table } from '../table/table.svelte';
  import { sideText } from './chairWords';

  const { table, update, seat }: { table: Table; update: TableUpdate; seat: number } = $props();
  const { table: view, you } = $derived(update);
  const { chairs, phase, options } = $derived(view);
  const chair = $derived(chairs[seat]);
  const place = $derived(placeOf(seat, chairs.length, you?.seat));
  const outsideGame = $derived(
    !view.occasion && !table.leftBehind && (phase === 'waiting' || phase === 'finished'),
  );
  const asking = $derived(chairs.some((each) => each.player && !each.ready));
  const open = $derived(
    !table.removed && (isFree(chair) ? outsideGame : opensToNewcomer(chair, phase) && !you),
  );
  const line = $derived(chair.player && table.bubbles.lines[chair.player.id]);

  const take = () => (you ? table.act({ type: 'move', chair: seat }) : table.sit(seat));
</script>

<div class="chair" data-seat={seat}>
  {#if open}
    <button class={['take', { beckons: !you }]} onclick={take}>
      {#if chair.kind === 'computer'}
        <span class="figure"><Portrait {chair} level={options.level} /></span>
      {:else}
        <span class="figure" data-figure="chair"><EmptyChair /></span>
      {/if}
      <span class="plate">
        <b>{you ? t.move : isFree(chair) ? t.sit : t.takeSeat}</b>
        <Fitted text={sideText(view, seat, you?.seat)} />
      </span>
    </button>
  {:else if isFree(chair)}
    <span class="figure"><EmptyChair inviting={false} /></span>
  {:else}
    <span class="figure">
      <Portrait {chair} level={options.level} />
      {#if seat === view.host && !view.game && !(asking && chair.ready)}
        <span class="badge host" role="img" aria-label={t.host} title={t.host}><Icon name="crown" /></span>
      {/if}
      {#if chair.ready && (view.game || asking)}
        <span class="badge ready" role="img" aria-label={t.ready} title={t.ready}><Icon name="check" /></span>
      {/if}
      <PersonButton player={chair.player} room={view.id} />
      {#if chair.player && outsideGame && you?.seat === view.host && seat !== view.host}
        {const { id, name } = $derived(chair.player)}
        <button
          class="remove"
          aria-label={t.remove({ name })}
          title={t.remove({ name })}
          onclick={() => (table.removing = id)}
        >
          <span class="badge"><Icon name="close" /></span>
        </button>
      {/if}
      {#if seat === you?.seat && phase === 'waiting'}
        <button
          class="edit"
          aria-label={shell.profile}
          title={shell.profile}
          onclick={() => (overlay.open = 'profile')}
        >
          <span class="badge"><Icon name="edit" /></span>
        </button>
      {/if}
      {#if chair.wins}
        <span
          class="plate wins"
          role="img"
          aria-label={t.wins({ count: chair.wins })}
          title={t.wins({ count: chair.wins })}
        >
          <Icon name="trophy" />{chair.wins}
        </span>
      {/if}
      {#if line}<Speech {line} {place} />{/if}
    </span>
    <span class="name"><NamePlate {view} {seat} you={!!view.game && seat === you?.seat} /></span>
  {/if}
</div>

<style>
  .chair,
  .take {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    justify-items: center;
    width: 100%;
    border-radius: 1em;
  }
  .figure {
    position: relative;
    width: var(--figure);
    transition: transform 0.15s;
  }
  .take .figure {
    filter: drop-shadow(0 3px 4px var(--shade-65));
  }
  .beckons .figure {
    filter: drop-shadow(0 0 0.5em var(--amber));
  }
  .take:hover .figure {
    transform: scale(1.1);
  }
  .name,
  .plate {
    position: relative;
    display: flex;
    max-width: 100%;
    margin-top: -0.3em;
  }
  .plate {
    flex-direction: column;
    padding: 0.25em 0.5em;
    font-size: 0.76em;
    line-height: 1.2;
  }
  b {
    color: var(--brass-light);
    font-weight: 800;
  }
  .badge {
    top: -0.2em;
    left: -0.3em;
    box-shadow: 0 1px 4px var(--black);
    font-size: 0.78em;
  }
  .ready {
    background: var(--calm);
  }
  .edit {
    position: absolute;
    inset: 0;
    border-radius: 50%;
  }
  .edit .badge {
    right: -0.3em;
    left: auto;
    background: var(--ivory);
  }
  .remove {
    position: absolute;
    top: -18px;
    right: -20px;
    display: grid;
    place-content: center;
    width: var(--touch-fixed);
    height: var(--touch-fixed);
    border-radius: 50%;
  }
  .remove .badge {
    position: static;
    background: var(--red-dark);
    color: var(--white);
  }
  .wins {
    position: absolute;
    bottom: 14%;
    left: 74%;
    z-index: 1;
    flex-direction: row;
    align-items: center;
    gap: 0.1em;
    max-width: none;
    padding: 0.15em 0.3em;
    color: var(--brass-light);
    white-space: nowrap;
    font-weight: 800;
  }
</style>
