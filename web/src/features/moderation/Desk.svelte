<!-- A moderator's four lists, one at a time. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { common, moderation as t } from '../../i18n/texts';
  import { ApiError } from '../../net/api';
  import { errorText } from '../../net/errors';
  import { Feed } from '../../net/feed.svelte';
  import type { Figures, Log, Reports, Sanctions } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import Chalkboard from './Chalkboard.svelte';
  import InForce from './InForce.svelte';
  import Ledger from './Ledger.svelte';
  import ReportCard from './ReportCard.svelte';

  /** The site no longer takes the reader for a moderator. */
  const { onrefused }: { onrefused: () => void } = $props();

  const feeds = {
    reports: new Feed<Reports>('/mod/reports', 5000),
    sanctions: new Feed<Sanctions>('/mod/sanctions', 10_000),
    log: new Feed<Log>('/mod/log', 10_000),
    figures: new Feed<Figures>('/mod/figures', 20_000),
  };
  const TABS = Object.keys(feeds) as (keyof typeof feeds)[];

  const tab = $derived(TABS.find((name) => name === route.hash) ?? 'reports');
  const feed = $derived(feeds[tab]);
  const reports = $derived(feeds.reports.value?.reports ?? []);
  const open = $derived(feeds.reports.value?.open ?? 0);
  const sanctions = $derived(feeds.sanctions.value?.sanctions ?? []);

  const onchange = () => Promise.all([feeds.reports.refresh(), feeds.sanctions.refresh()]);

  $effect(() => feeds.reports.follow());
  $effect(() => (tab === 'reports' ? feeds.sanctions : feed).follow());
  $effect(() => {
    const { failure } = feeds.reports;
    if (failure instanceof ApiError && failure.code === 'not_moderator') onrefused();
  });
</script>

<div class="tabs">
  <Choice
    bare
    label={t.title}
    values={TABS}
    value={tab}
    onchoose={(name) => navigate(`/mod#${name}`, { replace: true })}
  >
    {#snippet face(name)}
      {t.tabs[name]}
      {#if name === 'reports' && open}<b>{open}</b>{/if}
    {/snippet}
  </Choice>
</div>

<div class="list">
  {#if feed.value && feed.failure}<p role="alert">{t.stale} {errorText(feed.failure)}</p>{/if}
  {#if !feed.value && feed.failure}
    <Message text={errorText(feed.failure)}>
      <Button kind="gold" onclick={feed.refresh}>{t.retry}</Button>
    </Message>
  {:else if !feed.value}
    <Message text={common.loading} busy />
  {:else if tab === 'reports'}
    {#each reports as report (report.id)}
      <ReportCard
        {report}
        sanctions={sanctions.filter(({ player }) => player.id === report.player)}
        {onchange}
      />
    {:else}
      <Message text={t.noReports} />
    {/each}
    {#if open > reports.length}<p>{t.more({ count: open - reports.length })}</p>{/if}
  {:else if tab === 'sanctions'}
    {#each sanctions as sanction (sanction.kind + sanction.player.id)}
      <InForce {sanction} {onchange} />
    {:else}
      <Message text={t.noSanctions} />
    {/each}
  {:else if tab === 'figures' && feeds.figures.value}
    <Chalkboard figures={feeds.figures.value} />
  {:else if feeds.log.value?.entries.length}
    <Ledger entries={feeds.log.value.entries} />
  {:else}
    <Message text={t.noLog} />
  {/if}
</div>

<style>
  .tabs :global(fieldset > div) {
    grid-auto-columns: auto;
  }
  b {
    position: absolute;
    top: -0.55rem;
    right: -0.2rem;
    min-width: 1.3rem;
    padding: 0 0.3rem;
    border-radius: var(--radius-row);
    background: var(--red-dark);
    box-shadow: 0 0 0 1px var(--ivory);
    color: var(--ivory);
    font-size: var(--font-size-75);
    line-height: 1.3rem;
  }
  .list {
    display: grid;
    grid-template-columns: 100%;
    gap: 1.2rem;
    margin-top: 1rem;
    padding: 4px;
  }
  p {
    text-align: center;
  }
  [role='alert'] {
    color: var(--text-bad);
  }
</style>
