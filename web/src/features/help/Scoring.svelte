<script lang="ts">
  import { MOST_CARDS_POINTS, PISTI_POINTS, pointsIn } from '../../cards/cards';
  import { common, helpScoring as t, result as count } from '../../i18n/texts';
  import CardRow from '../../ui/cards/CardRow.svelte';
  import { WORTHS } from './worths';

  const taken = (...cards: string[]): [string[], number] => [cards, pointsIn(cards)];

  /** For each line of the count, what each side took and its points. A number is a tally of cards. */
  const EXAMPLE: Record<keyof typeof t.worths, [taken: string[] | number, points: number][]> = {
    aces: [taken('AS', 'AH'), taken('AC', 'AD')],
    jacks: [taken('JC', 'JD', 'JH'), taken('JS')],
    two_of_clubs: [taken(), taken('2C')],
    ten_of_diamonds: [taken('TD'), taken()],
    most_cards: [
      [29, MOST_CARDS_POINTS],
      [23, 0],
    ],
    pisti_points: [
      [['8D', '8S'], PISTI_POINTS],
      [['5C', '5H'], PISTI_POINTS],
    ],
  };
  const total = (side: number) => Object.values(EXAMPLE).reduce((sum, line) => sum + line[side][1], 0);
</script>

<p class="intro">{t.intro}</p>
<ul class="baize">
  {#each WORTHS as { name, cards, points } (name)}
    <li style:--step={cards[0] ? 0.36 : 0.16}>
      <CardRow cards={[...cards]} fanned />
      <b>{points}</b>
      {t.worths[name]}
    </li>
  {/each}
</ul>

<h3 class="divider">{t.example}</h3>
<table>
  <thead>
    <tr><td></td><th scope="col">{common.us}</th><th scope="col">{common.them}</th></tr>
  </thead>
  <tbody>
    {#each WORTHS as { name } (name)}
      <tr>
        <th scope="row">{count.lines[name]}</th>
        {#each EXAMPLE[name] as [taken, points], side (side)}
          <td>
            <div>
              {#if typeof taken === 'number'}<small>{t.cards({ count: taken })}</small>{:else}<CardRow
                  cards={taken}
                />{/if}
              <strong>{points || '–'}</strong>
            </div>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr><th scope="row">{t.total}</th><td>{total(0)}</td><td>{total(1)}</td></tr>
  </tfoot>
</table>
<p class="intro">{t.moral} {t.finePrint}</p>

<style>
  ul {
    --card: clamp(3.5rem, 16vw, 4.75rem);
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 1rem 0;
    margin: 4px;
    padding: 1.4rem 0.5rem 1rem;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    font-size: var(--font-size-88);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
  }
  b {
    z-index: 1;
    width: 2.4rem;
    margin: -0.75rem 0 0.4rem;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: 700 var(--font-size-125) / 2.4rem var(--font-display);
  }
  table {
    --card: clamp(2rem, 9vw, 3rem);
    --step: 0.55;
    width: min(100%, 37.5rem);
    margin: 0 auto 1.1rem;
    border-collapse: collapse;
    border-radius: var(--radius-row);
    background: linear-gradient(var(--ivory), var(--paper));
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  th,
  td {
    padding: 0.4rem clamp(0.5rem, 2vw, 1.25rem);
  }
  tbody tr {
    border-top: 1px solid var(--ink-line);
  }
  tr > * + * {
    width: 36%;
    border-left: 1px solid var(--ink-line);
  }
  [scope='row'] {
    line-height: 1.2;
    text-align: left;
  }
  tbody th {
    font-size: var(--font-size-90);
  }
  td div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 2.5rem;
  }
  small {
    font-weight: 700;
  }
  thead,
  tfoot,
  strong {
    font: 700 var(--font-size-120) var(--font-display);
  }
  tfoot {
    border-top: 3px double var(--ink);
  }
  tfoot td {
    font-size: var(--font-size-170);
    text-align: right;
  }
  @container (max-width: 38.75rem) {
    ul {
      grid-template-columns: repeat(3, 1fr);
    }
  }
  @media (--cramped) {
    ul {
      --card: 2.4rem;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      padding-inline: 0.2rem;
    }
    /* Each line's name goes above its two figures. */
    tr {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    thead td {
      display: none;
    }
    tr > * + * {
      width: auto;
      border-left: 0;
    }
    tr > :last-child {
      border-left: 1px solid var(--ink-line);
    }
    [scope='row'] {
      grid-column: 1 / -1;
      text-align: center;
    }
    th,
    td {
      padding-inline: 0.2rem;
    }
    td div {
      flex-direction: column;
    }
    tfoot td {
      text-align: center;
    }
  }
</style>
