<!-- One player's decks, on the yazboz pad. -->
<script lang="ts">
  import { signed } from '../../../i18n/figures';
  import { tournamentStandings as t } from '../../../i18n/texts';
  import { read } from '../../../net/read.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import { scoreText } from './places.svelte';

  const { event, player, scored }: { event: string; player: string; scored: number } = $props();
  const card = read('GET /api/events/{event}/players/{player}', {
    given: () => ({ event, player }),
    version: () => scored,
  });
</script>

<Loaded read={card} small>
  {#snippet children({ lines })}
    <div class="note">
      <table aria-label={t.card}>
        <thead>
          <tr>
            {#each Object.values(t.columns) as column (column)}<th scope="col">{column}</th>{/each}
          </tr>
        </thead>
        {#each lines as line (line.deck)}
          <tbody>
            <tr>
              <th scope="row">
                {#if line.deal}
                  <a href="/deal/{line.deal}#{line.seat}-0" aria-label={t.review({ deck: line.deck + 1 })}>
                    {line.deck + 1}<Icon name="eye" />
                  </a>
                {:else}
                  {line.deck + 1}
                {/if}
              </th>
              {#if line.margin === null || line.mean === null}
                <td colspan="2"><i>{line.seat === null ? t.missed : t.unplayed}</i></td>
              {:else}
                <td>{signed(line.margin, 0)}</td>
                <td>{scoreText(line.mean)}</td>
              {/if}
              <td class={['score', { lost: line.score < 0 }]}>{scoreText(line.score)}</td>
            </tr>
            {#if line.stood_in && line.deal}
              <tr>
                <td class="remark" colspan="4">
                  {t.stoodIn({ cards: line.stood_in })}
                  {#if (line.margin ?? 0) > (line.mean ?? 0)}{t.gainCut}{/if}
                </td>
              </tr>
            {/if}
          </tbody>
        {/each}
        <tfoot>
          <tr>
            <th scope="row" colspan="3">{t.total}</th>
            <td>{scoreText(lines.reduce((sum, { score }) => sum + score, 0))}</td>
          </tr>
        </tfoot>
      </table>
    </div>
  {/snippet}
</Loaded>

<style>
  .note {
    padding: 0.4rem 0.7rem;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  thead {
    color: var(--cobalt);
    font-size: var(--font-size-80);
  }
  th:first-child {
    text-align: left;
  }
  th,
  td {
    padding: 0;
  }
  tbody {
    border-top: 1px solid var(--ink-line-blue);
  }
  tbody th,
  tfoot th {
    height: var(--touch);
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-width: var(--touch);
    height: var(--touch);
    color: var(--cobalt);
    text-decoration: none;
  }
  .score {
    color: var(--ink-good);
    font-weight: 800;
  }
  .lost {
    color: var(--ink-bad);
  }
  .remark {
    padding-bottom: 0.4rem;
    font-size: var(--font-size-80);
    font-style: italic;
    text-align: left;
  }
  tfoot {
    border-top: 3px double var(--ink);
    font: 700 var(--font-size-120) var(--font-display);
  }
  @media (--cramped) {
    .note {
      padding-inline: 0.3rem;
    }
    /* A deck's line folds in two, as the heading's does. */
    tr {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
    tr > :nth-child(3):not(:last-child) {
      text-align: left;
    }
    .remark,
    [colspan='2'] {
      grid-column: 1 / -1;
    }
    [colspan='2'] + td {
      grid-area: 1 / 2;
    }
    tfoot th {
      align-content: center;
    }
  }
</style>
