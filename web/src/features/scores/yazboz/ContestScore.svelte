<!-- Two sides' games against each other, on either side of the pad's red line. -->
<script lang="ts">
  import { groupYazboz as t } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import type { Contest } from '../../../protocol';
  import Face from '../../../ui/figures/Face.svelte';
  import type { Naming } from '../../../ui/figures/names';
  import Strokes from '../../history/Strokes.svelte';
  import Names from './Names.svelte';
  import { contestText, pronounsOf } from './words';

  /** The `leading` one heads the page. */
  const { contest, naming, leading }: { contest: Contest; naming: Naming; leading: boolean } = $props();
  const reader = $derived(session.player?.id);
  const pronouns = $derived(pronounsOf(contest, reader));
</script>

<li class={['contest', { leading }]}>
  <p class="sr-only">{contestText(contest, reader, naming)}</p>
  {#each contest.sides as side, index (index)}
    {const pronoun = $derived(pronouns[index])}
    <div class="side">
      {#if leading}
        <span class="faces">
          {#each side.players as player, place (place)}<Face {player} />{/each}
        </span>
      {/if}
      {#if pronoun}<strong aria-hidden="true">{pronoun}</strong>{/if}
      <!-- "You" needs no name under it. -->
      {#if !pronoun || pronouns.length > 1}
        <span class={['who', { under: pronoun }]}><Names players={side.players} {naming} /></span>
      {/if}
      <b aria-hidden="true">{side.wins}</b>
      {#if leading}<Strokes count={side.wins} />{/if}
      <small>{t.pistis({ count: side.pistis })}</small>
    </div>
  {/each}
</li>

<style>
  li {
    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    border-bottom: 1px solid var(--ink-line-blue);
  }
  .side {
    --names-side: end;
    display: grid;
    grid-template: 'pronoun wins' 'who wins' 'pistis wins' / minmax(0, 1fr) auto;
    align-content: center;
    align-items: center;
    justify-items: end;
    gap: 0 0.5rem;
    padding: 0.4rem 0.5rem 0.4rem 0;
  }
  .side + .side {
    --names-side: start;
    grid-template: 'wins pronoun' 'wins who' 'wins pistis' / auto minmax(0, 1fr);
    justify-items: start;
    border-left: 2px solid var(--ink-bad);
    padding-inline: 0.5rem 0;
  }
  strong {
    grid-area: pronoun;
    font: 700 var(--font-size-95) / 1.25 var(--font-display);
  }
  .who {
    grid-area: who;
    width: 100%;
    font-size: var(--font-size-88);
    font-weight: 800;
  }
  .under {
    font-weight: 600;
  }
  b {
    grid-area: wins;
    color: var(--cobalt);
    font: 700 var(--font-size-150) / 1 var(--font-display);
  }
  small {
    grid-area: pistis;
    color: var(--ink-soft);
    font-size: var(--font-size-81);
    font-weight: 700;
  }
  .leading {
    border-bottom: 4px double var(--ink-bad);
  }
  li.leading .side {
    --names-side: center;
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.8rem 0.4rem 0.6rem;
  }
  .faces {
    --face-size: 2.6rem;
    display: flex;
  }
  .faces > :global(* + *) {
    margin-left: -0.6rem;
  }
  .leading strong,
  .leading .who:not(.under) {
    font: 700 var(--font-size-125) / 1.25 var(--font-display);
  }
  .leading b {
    font-size: var(--font-size-300);
  }
  .leading :global(.strokes) {
    justify-content: center;
  }
  .leading small {
    margin-top: auto;
  }
  @media (--cramped) {
    /* One side above the other, so that a name has the pad's whole width. */
    li {
      grid-template-columns: 100%;
      padding-block: 0.3rem;
      border-bottom: 2px solid var(--ink-bad);
    }
    .side,
    .side + .side {
      --names-side: start;
      grid-template: 'pronoun wins' 'who wins' 'pistis wins' / minmax(0, 1fr) auto;
      justify-items: start;
      padding: 0.2rem 0;
    }
    .side + .side {
      border-top: 1px dashed var(--ink-line-strong);
      border-left: 0;
    }
  }
</style>
