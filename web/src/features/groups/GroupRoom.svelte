<!-- A group's corner of the coffeehouse: its table, its scores and its people. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { language } from '../../i18n';
  import { groups as t, invitations, personSheet } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import { session } from '../../net/session.svelte';
  import type { Group } from '../../protocol';
  import { publicLink } from '../../state/links';
  import Button from '../../ui/Button.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import ShareSheet from '../invitations/ShareSheet.svelte';
  import GroupSeasons from '../scores/GroupSeasons.svelte';
  import GroupYazboz from '../scores/GroupYazboz.svelte';
  import GroupTables from './GroupTables.svelte';
  import KeepersSheet from './keeping/KeepersSheet.svelte';
  import LeaveSheet from './LeaveSheet.svelte';
  import MemberFaces from './MemberFaces.svelte';
  import Pinned from './Pinned.svelte';
  import { keeps } from './powers';
  import { reportable } from './reportable';
  import ReportSheet from './ReportSheet.svelte';

  const { group, linkKey }: { group: Group; linkKey: string | null } = $props();
  const list = read('GET /api/groups/{group}/members', {
    given: () => ({ group: group.id, 'Pisti-Key': linkKey }),
    version: () => `${group.members} ${group.role}`,
  });
  const matters = $derived(reportable(group, session.player?.id));

  let sheet = $state<'share' | 'keep' | 'leave' | 'report'>();
  const onclose = () => (sheet = undefined);

  $effect(() => {
    if (sheet === 'keep' && !keeps(group)) onclose();
  });
</script>

<h1><Fitted text={group.name} /></h1>
<div class="room-of-group">
  <div class="table">
    {#if group.notice}<Pinned notice={group.notice} />{/if}
    <GroupTables {group} />
    {#if group.role}
      <div class="ways">
        <Button kind="wood" icon="share" onclick={() => (sheet = 'share')}>{invitations.share}</Button>
        {#if keeps(group)}
          <Button kind="wood" icon="sliders" onclick={() => (sheet = 'keep')}>{t.manage}</Button>
        {/if}
      </div>
    {/if}
  </div>
  <div class="scores"><GroupYazboz {group} {linkKey} /></div>
  <div class="tournaments"><GroupSeasons {group} {linkKey} /></div>
  <section class="people">
    <h2 class="divider">{t.members({ count: group.members })}</h2>
    <Loaded read={list} small>
      {#snippet children({ members })}<MemberFaces {members} {group} />{/snippet}
    </Loaded>
    <div class="ways rare">
      {#if matters.length}
        <Button kind="quiet" icon="flag" onclick={() => (sheet = 'report')}>{personSheet.report}</Button>
      {/if}
      {#if group.role}<Button kind="quiet" icon="door" onclick={() => (sheet = 'leave')}>
          {t.leave}
        </Button>{/if}
    </div>
  </section>
</div>

{#if sheet === 'share'}
  <ShareSheet
    link={publicLink(`/g/${group.id}?lang=${language.current}#${group.key}`)}
    message={t.shareMessage}
    note={t.shareNote}
    {onclose}
  />
{:else if sheet === 'keep'}
  <KeepersSheet {group} {list} {onclose} />
{:else if sheet === 'leave'}
  <LeaveSheet {group} {onclose} />
{:else if sheet === 'report' && matters.length}
  <ReportSheet {matters} {onclose} />
{/if}

<style>
  h1 {
    margin-bottom: 1rem;
    font-size: clamp(var(--font-size-150), 7vmin, var(--font-size-220));
    text-align: center;
    text-shadow: var(--shadow-heading);
  }
  .room-of-group {
    display: grid;
    grid-template: 'table scores' auto 'tournaments scores' auto 'people scores' 1fr / minmax(0, 1fr) minmax(
        0,
        1fr
      );
    gap: 0 clamp(1rem, 3vw, 2.2rem);
  }
  .table {
    display: grid;
    grid-area: table;
    grid-template-columns: 100%;
    gap: 0.9rem;
  }
  .scores {
    grid-area: scores;
    margin-top: -1.5rem;
  }
  .tournaments {
    grid-area: tournaments;
  }
  .people {
    grid-area: people;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6rem;
    font-size: var(--font-size-90);
  }
  .rare {
    margin-top: 1.4rem;
    font-size: var(--font-size-85);
  }
  @media (--small-tablet) {
    .room-of-group {
      grid-template: 'table' 'scores' 'tournaments' 'people' / minmax(0, 1fr);
    }
    .scores {
      margin-top: 0;
    }
  }
  @media (--cramped) {
    .ways {
      flex-direction: column;
    }
  }
</style>
