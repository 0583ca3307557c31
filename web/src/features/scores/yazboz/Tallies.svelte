<!-- People or pairs, the most wins first. A long list starts with its head and the reader's own lines. -->
<script lang="ts">
  import { common, groupYazboz as t } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import type { Tally } from '../../../protocol';
  import Face from '../../../ui/figures/Face.svelte';
  import type { Naming } from '../../../ui/figures/names';
  import Icon from '../../../ui/Icon.svelte';
  import { keep } from '../../../ui/navigation/places.svelte';
  import Names from './Names.svelte';
  import { isOf } from './pages';

  const COLUMNS = ['wins', 'games', 'pistis'] as const;
  const AT_FIRST = 6;
  /** The site sends no more people than this, besides the reader. */
  const MOST_PEOPLE = 50;

  const { kind, tallies, naming }: { kind: 'people' | 'pairs'; tallies: Tally[]; naming: Naming } = $props();
  let unfolded = $state(false);

  // svelte-ignore state_referenced_locally
  keep(
    `yazboz ${kind}`,
    () => unfolded,
    (was) => (unfolded = was),
  );

  const isOwn = (tally: Tally) => isOf(tally, session.player?.id);
  const shown = $derived(tallies.filter((tally, index) => unfolded || index < AT_FIRST || isOwn(tally)));
</script>

<div class={kind}>
  <table aria-label={t.lists[kind]}>
    <thead>
      <tr>
        <th scope="col">{t.lists[kind]}</th>
        {#each COLUMNS as column (column)}<th scope="col">{t.columns[column]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each shown as tally, index (index)}
        <tr
          aria-current={isOwn(tally)}
          class={{ apart: index && shown[index - 1] !== tallies[tallies.indexOf(tally) - 1] }}
        >
          <th scope="row">
            <span class="who">
              {#if kind === 'people'}<Face player={tally.players[0]} />{/if}
              <Names players={tally.players} {naming} />
              {#if isOwn(tally)}<span class="sr-only">{common.you}</span>{/if}
            </span>
          </th>
          {#each COLUMNS as column (column)}
            <td><small aria-hidden="true">{t.columns[column]}</small>{tally[column]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if shown.length < tallies.length}
    <button class="link" onclick={() => (unfolded = true)}><Icon name="down" />{t.more}</button>
  {:else if tallies.length >= MOST_PEOPLE}
    <p>{t.onlyFirst({ count: MOST_PEOPLE })}</p>
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    justify-items: center;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  tr {
    border-bottom: 1px solid var(--ink-line-blue);
  }
  th,
  td {
    padding: 0.3rem 0.2rem 0.3rem 0.35rem;
  }
  /* The names take what the figures leave. */
  th:first-child {
    width: 100%;
    max-width: 0;
    padding-inline: 0.2rem 0;
    text-align: left;
  }
  thead th {
    padding-top: 0.8rem;
    color: var(--ink-soft);
    font-size: var(--font-size-75);
    vertical-align: baseline;
  }
  thead th:first-child {
    color: var(--ink-bad);
    font: 700 var(--font-size-105) / 1.2 var(--font-display);
  }
  [aria-current='true'] {
    background: var(--glow-35);
  }
  .apart {
    border-top: 3px dotted var(--ink-line-strong);
  }
  .who {
    --face-size: 1.7rem;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: var(--font-size-90);
    font-weight: 800;
  }
  td {
    font-size: var(--font-size-90);
    font-weight: 700;
  }
  td:first-of-type {
    color: var(--cobalt);
    font: 700 var(--font-size-120) / 1.2 var(--font-display);
  }
  small {
    display: none;
  }
  button {
    color: var(--cobalt);
    font-size: var(--font-size-90);
  }
  p {
    margin-top: 0.5rem;
    color: var(--ink-soft);
    font-size: var(--font-size-81);
    text-align: center;
  }
  @media (--cramped) {
    /* Each figure has a line under the name, with its own heading. */
    tr {
      display: grid;
      grid-template-columns: 100%;
      padding-bottom: 0.3rem;
    }
    th:first-child {
      max-width: none;
    }
    thead th + th {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    table {
      table-layout: fixed;
    }
    td {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      padding: 0 0.2rem;
    }
    small {
      display: block;
      color: var(--ink-soft);
      font: 600 var(--font-size-81) var(--font-text);
    }
  }
</style>
