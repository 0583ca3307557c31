<script lang="ts">
  import { untrack } from 'svelte';
  import { groups as t } from '../../i18n/texts';
  import { isRefusal } from '../../net/api';
  import { read } from '../../net/read.svelte';
  import { me } from '../../state/me.svelte';
  import { readOwnGroups } from '../../state/ownGroups.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import GuestOffer from '../account/GuestOffer.svelte';
  import DeadEnd from '../frame/DeadEnd.svelte';
  import Page from '../frame/Page.svelte';
  import GroupRoom from './GroupRoom.svelte';

  const EVERY_MS = 8000;

  const { id }: { id: string } = $props();
  const keyInAddress = $derived(/^[0-9a-f]{32}$/.test(route.hash) ? route.hash : null);
  let linkKey = $state(untrack(() => keyInAddress));
  const shown = read('GET /api/groups/{group}', {
    given: () => ({ group: id, 'Pisti-Key': linkKey }),
    everyMs: () => EVERY_MS,
  });

  const offer = $derived(me.value?.guest);

  // So that the lobby knows to keep a place for it.
  readOwnGroups();

  // A member's address bar is the group's link too. They need no key, so their page is not read anew for it.
  $effect(() => {
    const [group, key] = [shown.value, keyInAddress];
    if (!group?.role) linkKey = key;
    else if (key !== group.key && route.path === `/g/${id}`)
      untrack(() => navigate(`/g/${id}#${group.key}`, { replace: true }));
  });
</script>

{#if offer && isRefusal(shown.failure, 'no_group')}
  <!-- The site does not say whether the guest is a member, since it does not say that the group exists. -->
  <Page narrow>
    <h1 class="sr-only">{t.page}</h1>
    <p role="status">{t.perhapsAsGuest}</p>
    <GuestOffer {offer} />
  </Page>
{:else if isRefusal(shown.failure, 'no_group', 'removed')}
  <DeadEnd text={shown.problem} />
{:else}
  <Page>
    <Loaded read={shown}>
      {#snippet children(group)}<GroupRoom {group} {linkKey} />{/snippet}
    </Loaded>
  </Page>
{/if}

<style>
  p {
    font-weight: 700;
    text-align: center;
  }
</style>
