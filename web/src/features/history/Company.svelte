<!-- Whom a game was played with, and against. -->
<script lang="ts">
  import { sameSide } from '../../cards/seats';
  import { history as t, historyOfAnother as ofAnother } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { PastGame } from '../../protocol';
  import { seatName } from '../../ui/figures/chairs';
  import Name from '../../ui/figures/Name.svelte';
  import Portrait from '../../ui/figures/Portrait.svelte';
  import { chairsOfStints } from '../../ui/figures/stints';
  import PersonButton from '../people/PersonButton.svelte';

  const { game, owner }: { game: PastGame; owner: string } = $props();
  const words = $derived({
    partners: owner === session.player?.id ? t.partners : ofAnother.partners,
    opponents: t.opponents,
  });

  const chairs = $derived(chairsOfStints(game.stints));
  const others = $derived(
    game.stints
      .map(({ seat, player, left }, index) => ({ seat, player, left, index }))
      .filter(({ player }) => !player || player.id !== owner),
  );
  const allied = (seat: number) => sameSide(seat, game.seat, game.totals.length);
  const groups = $derived({
    partners: others.filter(({ seat }) => allied(seat) && seat !== game.seat),
    opponents: others.filter(({ seat }) => !allied(seat)),
  });
</script>

<dl>
  {#each ['partners', 'opponents'] as const as role (role)}
    {#if groups[role].length}
      <dt>{words[role]({ count: groups[role].length })}</dt>
      <dd data-role={role}>
        {#each groups[role] as { index, left, player } (index)}
          <span class="one">
            <span class="face"><Portrait chair={chairs[index]} level={game.options.level} /></span>
            <Name {...seatName(chairs, index)} />
            {#if left}<small>({t.left})</small>{/if}
            <PersonButton {player} game={game.id} />
          </span>
        {/each}
      </dd>
    {/if}
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.3rem 0.6rem;
    font-size: var(--font-size-88);
    font-weight: 800;
  }
  dt,
  small {
    flex: none;
    color: var(--ink-soft);
    font-size: var(--font-size-81);
    font-weight: 600;
    line-height: 1.75rem;
  }
  dd {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.8rem;
  }
  .one {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.35rem;
    max-width: 100%;
  }
  /* So that two people's buttons do not overlap. */
  .one:has(:global(button)) {
    margin-block: 0.35rem;
  }
  .face {
    flex: none;
    width: 1.75rem;
  }
  @media (--cramped) {
    dl {
      --name-wrap: normal;
      grid-template-columns: minmax(0, 1fr);
      row-gap: 0;
    }
    .one {
      flex-wrap: wrap;
    }
  }
</style>
