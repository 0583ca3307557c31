<!-- With fixed pairs: two who choose each other are a pair. -->
<script lang="ts">
  import { tournamentEntry as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { EventUpdate, Player } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import { nameAmong } from '../../../ui/figures/chairs';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import PartnerSheet from './PartnerSheet.svelte';

  const { update, player }: { update: EventUpdate; player: Player } = $props();
  const { event, you } = $derived(update);
  const partner = $derived(you.place?.players.find(({ id }) => id !== player.id));
  const acting = new Action();
  let choosing = $state(false);

  function choose(other: Player | null) {
    void acting.run(async () => {
      await call('PUT /api/events/{event}/entry', { event: event.id, body: { partner: other?.id } });
      choosing = false;
    });
  }
</script>

{#snippet row(other: Player, caption: string, accepts: boolean)}
  <li class="plate">
    <Face player={other} />
    <span><small>{caption}</small><b><Name {...nameAmong(other, [player, ...you.asking])} /></b></span>
    <Button
      kind={accepts ? 'teal' : 'quiet'}
      disabled={acting.busy}
      onclick={() => choose(accepts ? other : null)}
    >
      {accepts ? t.accept : t.undo}
    </Button>
  </li>
{/snippet}

<ul aria-live="polite">
  {#if partner}
    {@render row(partner, t.partner, false)}
  {:else}
    {#each you.asking as other (other.id)}{@render row(other, t.asksYou, true)}{/each}
    {#if you.asked}
      {@render row(you.asked, t.waiting, false)}
    {:else}
      <li class="choose">
        <Button icon="people" onclick={() => (choosing = true)}>{t.choosePartner}</Button>
        <small>{t.byLot}</small>
      </li>
    {/if}
  {/if}
</ul>
{#if choosing}<PartnerSheet {event} {player} onchoose={choose} onclose={() => (choosing = false)} />{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .plate {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.5rem;
  }
  .plate > :global(button) {
    flex: none;
    padding-inline: 0.7rem;
  }
  span {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
  small {
    display: block;
    color: var(--text-soft);
  }
  .choose {
    display: grid;
    gap: 0.4rem;
    text-align: center;
  }
  @media (--cramped) {
    .plate {
      flex-wrap: wrap;
    }
    .plate > :global(button) {
      flex: 100%;
    }
  }
</style>
