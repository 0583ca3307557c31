<!-- A group's corner of the coffeehouse: its table, its scores and its people. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { language } from '../../i18n';
  import { groups as t, invitations, personSheet } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { Group } from '../../protocol';
  import { publicLink } from '../../state/links';
  import { me } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import GuestOffer from '../account/GuestOffer.svelte';
  import ShareSheet from '../invitations/ShareSheet.svelte';
  import GroupSeasons from '../scores/GroupSeasons.svelte';
  import GroupYazboz from '../scores/GroupYazboz.svelte';
  import { type Side, sidesFor } from './columns';
  import GroupTables from './GroupTables.svelte';
  import KeepersSheet from './keeping/KeepersSheet.svelte';
  import LeaveSheet from './LeaveSheet.svelte';
  import MemberFaces from './MemberFaces.svelte';
  import Pinned from './Pinned.svelte';
  import { keeps } from './powers';
  import { reportable } from './reportable';
  import ReportSheet from './ReportSheet.svelte';
  import { readRoster } from './roster.svelte';

  const { group, linkKey }: { group: Group; linkKey: string | null } = $props();
  const roster = readRoster(
    () => group,
    () => linkKey,
  );
  const { list } = roster;
  const offer = $derived(me.value?.guest);
  const guestIsIn = $derived(
    list.value?.members.some(({ player, role }) => player.id === offer?.player.id && role !== 'removed'),
  );
  const matters = $derived(reportable(group, session.player?.id));

  const heights = $state([0, 0, 0, 0]);
  /** Once the reader has pressed something, such as another page of the yazboz, no part changes its column. */
  let settled = $state.raw<Side[]>();
  const sides = $derived(settled ?? sidesFor(heights));

  let sheet = $state<'share' | 'keep' | 'leave' | 'report'>();
  const onclose = () => (sheet = undefined);

  $effect(() => {
    if (sheet === 'keep' && !keeps(group)) onclose();
  });
</script>

<h1><Fitted text={group.name} /></h1>
{#if offer && guestIsIn}<div class="offer"><GuestOffer {offer} /></div>{/if}
<div class="room-of-group" onclickcapture={() => (settled = sides)}>
  <div class="table left" bind:offsetHeight={heights[0]}>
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
  <div class="scores right" bind:offsetHeight={heights[1]}>
    <GroupYazboz {group} {linkKey} roster={roster.version} />
  </div>
  <div class={sides[2]} bind:offsetHeight={heights[2]}>
    <GroupSeasons {group} {linkKey} roster={roster.version} />
  </div>
  <section class={['people', sides[3]]}>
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
  /* Floats, since a grid's rows would tie each column's parts to the other's. */
  .room-of-group {
    display: flow-root;
  }
  .left,
  .right {
    width: calc(50% - clamp(0.5rem, 1.5vw, 1.1rem));
  }
  .left {
    float: left;
    clear: left;
  }
  .right {
    float: right;
    clear: right;
  }
  .table {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.9rem;
  }
  .scores {
    margin-top: -1.5rem;
  }
  .offer {
    max-width: 30rem;
    margin: 0 auto 1.5rem;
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
    .left,
    .right {
      width: 100%;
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
