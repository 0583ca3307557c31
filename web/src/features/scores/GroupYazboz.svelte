<!-- A group's games on its pad: tonight, this month or all time. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { groupYazboz as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import { session } from '../../net/session.svelte';
  import type { Group } from '../../protocol';
  import Choice from '../../ui/Choice.svelte';
  import { namingAmong } from '../../ui/figures/names';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { keep } from '../../ui/navigation/places.svelte';
  import ContestScore from './yazboz/ContestScore.svelte';
  import { contestsFor, firstWithGames, type Period, PERIODS, repeatsContest } from './yazboz/pages';
  import Tallies from './yazboz/Tallies.svelte';

  const IN_PLAY_MS = 15_000;
  const AT_REST_MS = 120_000;

  interface Props {
    group: Group;
    linkKey: string | null;
    /** Changes when someone has gone or has another name. */
    roster?: number;
  }

  const { group, linkKey, roster }: Props = $props();
  const inPlay = $derived(group.tables.length > 0);
  const scores = read('GET /api/groups/{group}/yazboz', {
    given: () => ({ group: group.id, 'Pisti-Key': linkKey }),
    everyMs: () => (inPlay ? IN_PLAY_MS : AT_REST_MS),
    version: () => `${inPlay} ${roster}`,
  });
  let chosen = $state<Period>();

  keep(
    'yazboz',
    () => chosen,
    (was) => (chosen = was),
  );
</script>

{#snippet nothing(words: string)}
  <p class="nothing"><span><TeaGlass /></span>{words}</p>
{/snippet}

<section class="scores">
  <h2 class="divider">{t.title}</h2>
  <Loaded read={scores} small>
    {#snippet children(yazboz)}
      {const first = $derived(firstWithGames(yazboz))}
      {#if first}
        {const period = $derived(chosen ?? first)}
        {const page = $derived(yazboz[period])}
        {const tallies = $derived([
          ...page.people,
          ...page.pairs,
          ...page.contests.flatMap(({ sides }) => sides),
        ])}
        {const naming = $derived(namingAmong(tallies.flatMap(({ players }) => players)))}
        {const contests = $derived(contestsFor(session.player?.id, page))}
        <Choice label={t.period} bare values={PERIODS} value={period} onchoose={(each) => (chosen = each)}>
          {#snippet face(each)}{t.periods[each]}{/snippet}
        </Choice>
        <div class="yazboz">
          {#if !page.people.length && period !== 'all_time'}{@render nothing(t.none[period])}{/if}
          {#if contests.length}
            <ul>
              {#each contests as contest, index (index)}
                <ContestScore {contest} {naming} leading={!index} />
              {/each}
            </ul>
          {/if}
          {#each ['people', 'pairs'] as const as kind (kind)}
            {#if !repeatsContest(page[kind], page)}<Tallies {kind} tallies={page[kind]} {naming} />{/if}
          {/each}
        </div>
      {:else}
        <div class="yazboz">{@render nothing(t.blank)}</div>
      {/if}
    {/snippet}
  </Loaded>
</section>

<style>
  section {
    max-width: 34rem;
    margin-inline: auto;
  }
  .yazboz {
    margin-block: 0.9rem 0.8rem;
  }
  .nothing {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    padding: 1.1rem 0 0.8rem;
    font: 700 var(--font-size-100) / 1.35 var(--font-display);
    text-align: center;
    text-wrap: balance;
  }
  span {
    width: 3rem;
  }
  @media (--phone) {
    .yazboz {
      padding-inline: calc(0.6 * var(--gutter));
    }
  }
</style>
