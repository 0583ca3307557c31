<!-- A season's table on the chalkboard, with as many of the latest evenings as there is room for. -->
<script lang="ts">
  import { common, seasons as t, tournamentStandings as standings } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import type { Season } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import { answersTo, namingAmong } from '../../../ui/figures/names';
  import { gradually } from '../../../ui/gradually.svelte';
  import { keep } from '../../../ui/navigation/places.svelte';
  import LineSheet from './LineSheet.svelte';
  import SeasonRow from './SeasonRow.svelte';
  import { columnsOf, columnWidth, headOf } from './table';
  import { stageText } from './words';

  const AT_FIRST = 10;
  const MOST_FACES = 100;

  const { season, zone }: { season: Season; zone: string } = $props();
  let unfolded = $state(false);
  let sought = $state('');
  let chosen = $state<string>();
  let width = $state(0);
  let tenRem = $state(0);

  // svelte-ignore state_referenced_locally
  keep(
    `season ${season.number}`,
    // The sheet opens again for someone who left it by one of its links.
    (to) => ({ unfolded, sought, chosen: /^\/[ep]\//.test(to) ? chosen : undefined }),
    (was) => ({ unfolded, sought, chosen } = was),
  );

  const { lines } = $derived(season);
  const reader = $derived(session.player?.id);
  const naming = $derived(namingAmong(lines.map(({ player }) => player)));
  const shown = $derived(
    unfolded ? lines.filter(({ player }) => answersTo(player, sought)) : headOf(lines, AT_FIRST, reader),
  );
  const drawn = gradually(() => shown.length, MOST_FACES);
  const rems = $derived(tenRem && (10 * width) / tenRem);
  const columns = $derived(columnsOf(season, rems));
  const face = $derived(shown.length <= MOST_FACES && rems - columns.length * columnWidth(season) > 12.5);
  const opened = $derived(lines.find(({ player }) => player.id === chosen));
</script>

<div
  class="chalkboard"
  style:--column="{columnWidth(season)}rem"
  style:--total="{0.76 * Math.max(3, `${lines[0]?.total}`.length)}rem"
>
  <header bind:clientWidth={width}>
    <!-- A past season's number is the title of its sheet. -->
    <h3>{season.ended ? standings.standings : t.season({ number: season.number })}</h3>
    {stageText(season, zone)}
    <!-- The reader's text size decides how many columns fit. -->
    <i bind:clientWidth={tenRem}></i>
  </header>
  {#if unfolded}
    <input type="text" bind:value={sought} aria-label={standings.find} placeholder={standings.find} />
  {/if}
  {#if columns.length && shown.length}
    <div class="headings" aria-hidden="true">
      <span>{t.evenings}</span>
      {#each columns as evening (evening)}<b>{evening + 1}</b>{/each}
    </div>
  {/if}
  <ol aria-label={standings.standings}>
    {#each shown.slice(0, drawn.rows) as line, index (line.player.id)}
      {const own = $derived(line.player.id === reader)}
      <li aria-current={own} class={{ apart: !unfolded && line !== lines[index] }}>
        <button aria-haspopup="dialog" onclick={() => (chosen = line.player.id)}>
          <SeasonRow {line} {naming} {columns} {face} />
          {#if own}<span class="sr-only">{common.you}</span>{/if}
        </button>
      </li>
    {/each}
  </ol>
  {#if unfolded && !shown.length}<p role="status">{standings.noMatch}</p>{/if}
  {#if !unfolded && shown.length < lines.length}
    <Button kind="quiet" icon="down" onclick={() => (unfolded = true)}>
      {standings.showAll({ places: lines.length })}
    </Button>
  {/if}
  {#if season.evenings.length > Math.max(1, columns.length)}<p>{t.tap}</p>{/if}
</div>

{#if opened}<LineSheet {season} line={opened} {naming} {zone} onclose={() => (chosen = undefined)} />{/if}

<style>
  .chalkboard {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
  }
  header {
    padding-bottom: 0.5em;
    overflow: clip;
    border-bottom: 0.15em solid var(--shine-60);
    font-size: var(--font-size-81);
    font-weight: 700;
    text-align: center;
  }
  h3 {
    font-size: var(--font-size-140);
  }
  i {
    display: block;
    width: 10rem;
  }
  .headings {
    display: flex;
    justify-content: end;
    margin-bottom: -0.4rem;
    padding-right: calc(var(--total) + 0.6rem);
    color: var(--chalk-blue);
    font-size: var(--font-size-78);
    font-weight: 700;
  }
  .headings span {
    margin-right: 0.2rem;
  }
  .headings b {
    width: var(--column);
    text-align: center;
  }
  li {
    border-bottom: 1px dashed var(--shine-20);
  }
  li[aria-current='true'] {
    border-radius: var(--radius-small);
    background: var(--slate-lit);
    color: var(--chalk-yellow);
  }
  .apart {
    margin-top: 1rem;
  }
  li button {
    --face-size: 1.8rem;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.1rem 0.3rem;
    width: 100%;
    min-height: var(--touch);
    padding: 0.1rem 0.3rem 0.1rem 0.1rem;
    border-radius: var(--radius-small);
    font: 700 var(--font-size-95) / 1.15 var(--font-display);
    font-variant-numeric: tabular-nums;
    text-align: left;
  }
  li button:hover {
    background: var(--shine-6);
  }
  p {
    font-size: var(--font-size-81);
    text-align: center;
    text-wrap: balance;
  }
  @media (--cramped) {
    li button {
      flex-wrap: wrap;
      padding-block: 0.3rem;
    }
  }
</style>
