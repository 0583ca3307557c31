<!-- One person's line, in chalk. A screen reader gets the evenings from the line's sheet. -->
<script lang="ts">
  import { seasons as t } from '../../../i18n/texts';
  import type { SeasonLine } from '../../../protocol';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import type { Naming } from '../../../ui/figures/names';
  import { pointsText } from './words';

  interface Props {
    line: SeasonLine;
    naming: Naming;
    /** The evenings whose points are shown. */
    columns: number[];
    face: boolean;
  }

  const { line, naming, columns, face }: Props = $props();
</script>

<span class="chalk-rank" data-rank={line.rank}>{line.rank}</span>
{#if face}<Face player={line.player} />{/if}
<span class="name"><Name {...naming(line.player)} /></span>
<span class="points" aria-hidden="true">
  {#each columns as evening (evening)}
    <span class={{ dropped: evening === line.dropped }}>{pointsText(line, evening)}</span>
  {/each}
</span>
<b aria-hidden="true">{line.total}</b>
<span class="sr-only">{t.points({ count: line.total })}</span>

<style>
  .chalk-rank {
    padding-inline: 0.2em;
  }
  .name {
    display: flex;
    flex: 1;
    min-width: 0;
  }
  .points {
    display: flex;
    font: 600 var(--font-size-88) var(--font-text);
    text-align: center;
  }
  .points span {
    width: var(--column);
  }
  .dropped {
    color: var(--text-faint);
  }
  b {
    flex: none;
    min-width: var(--total);
    font-size: var(--font-size-110);
    text-align: right;
  }
  @media (--cramped) {
    /* The name has a line to itself, under the rank and the total. */
    .name {
      flex-basis: 100%;
      order: 1;
    }
    b {
      margin-left: auto;
    }
  }
</style>
