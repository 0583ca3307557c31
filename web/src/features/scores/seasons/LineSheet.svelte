<!-- How one person's total adds up. Each evening leads to its tournament. -->
<script lang="ts">
  import { seasons as t, tournamentStandings as standings } from '../../../i18n/texts';
  import type { Season, SeasonLine } from '../../../protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import { isDeleted, type Naming } from '../../../ui/figures/names';
  import PersonButton from '../../people/PersonButton.svelte';
  import { dayText, pointsText } from './words';

  interface Props {
    season: Season;
    line: SeasonLine;
    naming: Naming;
    zone: string;
    onclose: () => void;
  }

  const { season, line, naming, zone, onclose }: Props = $props();
  const { player } = $derived(line);
</script>

<Dialog title={standings.rank({ rank: line.rank, places: season.lines.length })} {onclose}>
  <div class="person">
    <Face {player} />
    <h3><Name {...naming(player)} /></h3>
    {#if !isDeleted(player)}<PersonButton {player} />{/if}
  </div>
  <div class="note">
    <p>{t.total} <b>{line.total}</b></p>
    <ol aria-label={t.evenings} reversed>
      {#each [...season.evenings.entries()].reverse() as [index, { event, at }] (event)}
        {const points = $derived(line.points[index])}
        <li class={{ dropped: index === line.dropped }}>
          <a href="/e/{event}">
            <span><u>{t.evening({ number: index + 1 })}</u> <small>{dayText(at, zone)}</small></span>
            <i>
              {#if !points}<span>{t.missed}</span>{/if}
              {#if index === line.dropped}<span>{t.dropped}</span>{/if}
            </i>
            <b aria-hidden="true">{pointsText(line, index)}</b>
            <span class="sr-only">{t.points({ count: points })}</span>
          </a>
        </li>
      {/each}
    </ol>
  </div>
</Dialog>

<style>
  .person {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: fit-content;
    max-width: 100%;
    margin-bottom: 0.8rem;
  }
  h3 {
    display: flex;
    min-width: 0;
  }
  .note {
    padding: 0.2rem calc(0.7 * var(--gutter));
  }
  p,
  a {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 0.6rem;
    min-height: var(--touch);
  }
  p {
    border-bottom: 3px double var(--ink);
    font: 700 var(--font-size-120) var(--font-display);
  }
  li + li {
    border-top: 1px solid var(--ink-line-blue);
  }
  a {
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
  }
  u {
    color: var(--cobalt);
    font-weight: 800;
  }
  small {
    display: inline-block;
  }
  small,
  i {
    color: var(--ink-soft);
    font-size: var(--font-size-81);
  }
  i {
    display: grid;
    margin-left: auto;
    text-align: right;
  }
  b {
    font-variant-numeric: tabular-nums;
  }
  .dropped b {
    color: var(--ink-soft);
  }
  @media (--cramped) {
    a {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      padding-block: 0.3rem;
    }
    small {
      display: block;
    }
    i {
      grid-area: 2 / 1 / 3 / 3;
      margin-left: 0;
      text-align: left;
    }
  }
</style>
