<!-- How a place came about, and the organiser's way to remove its people. -->
<script lang="ts">
  import { common, tournamentStandings as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import { session } from '../../../net/session.svelte';
  import type { EventPlace, EventUpdate, Player } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import { me } from '../../../state/me.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { isolated } from '../../../ui/figures/chairs';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import { isDeleted, type Naming } from '../../../ui/figures/names';
  import { toast } from '../../../ui/toasts.svelte';
  import PersonButton from '../../people/PersonButton.svelte';
  import Rules from './Rules.svelte';
  import ScoreCard from './ScoreCard.svelte';

  interface Props {
    update: EventUpdate;
    place: EventPlace;
    naming: Naming;
    onclose: () => void;
  }

  const { update, place, naming, onclose }: Props = $props();
  const { event, you } = $derived(update);
  const finished = $derived(event.phase === 'finished');
  const mayRemove = $derived(me.value?.moderator || (you.organiser && !finished));
  let doubted = $state<string>();
  const removing = new Action();

  const nameOf = (player: Player) => isolated(naming(player).name) + naming(player).tag;

  async function remove(player: Player): Promise<void> {
    const done = t.removed({ name: nameOf(player) });
    const body = { kind: 'remove', player: player.id } as const;
    if (!(await removing.run(() => call('POST /api/events/{event}/orders', { event: event.id, body }))))
      return;
    onclose();
    toast(done);
  }
</script>

<Dialog title={place.rank ? t.rank({ rank: place.rank, places: event.places }) : t.card} {onclose}>
  <div class="sheet">
    {#each place.players as player (player.id)}
      <div class="who">
        <div class="person">
          <Face {player} />
          <h3><Name {...naming(player)} /></h3>
          {#if !isDeleted(player)}<PersonButton {player} room={event.id} />{/if}
        </div>
        {#if mayRemove && player.id !== session.player?.id}
          <Button
            kind="quiet"
            aria-label={t.removeWho({ name: nameOf(player) })}
            aria-expanded={doubted === player.id}
            onclick={() => (doubted = player.id)}
          >
            {t.remove}
          </Button>
        {/if}
      </div>
      {#if mayRemove && doubted === player.id}
        <div class="sure">
          <p role="alert">{(finished ? t.strikeSure : t.removeSure)({ name: nameOf(player) })}</p>
          <Button kind="quiet" onclick={() => (doubted = undefined)}>{common.cancel}</Button>
          <Button kind="danger" disabled={removing.busy} onclick={() => remove(player)}>{t.remove}</Button>
        </div>
      {/if}
      {#if place.rank}<ScoreCard event={event.id} player={player.id} scored={event.decks_scored} />{/if}
    {/each}
    {#if place.rank}
      {#if place.players.length > 1}<small>{t.pairMean}</small>{/if}
      <small>{t.tieFigures({ won: place.decks_won, stoodIn: place.stood_in })}</small>
    {:else}
      <small>{t.noLines}</small>
    {/if}
    <Rules />
  </div>
</Dialog>

<style>
  .sheet {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }
  .who,
  .person {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
  }
  .who {
    justify-content: space-between;
  }
  h3 {
    display: flex;
    min-width: 0;
  }
  .sure {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
    padding: 0.7rem;
    border-radius: var(--radius-well);
    background: var(--well);
  }
  p {
    width: 100%;
    overflow-wrap: anywhere;
    text-align: center;
  }
  small {
    color: var(--text-soft);
    text-align: center;
  }
  @media (--cramped) {
    .who {
      flex-wrap: wrap;
    }
    .sure {
      flex-direction: column;
      padding-inline: var(--gutter);
    }
  }
</style>
