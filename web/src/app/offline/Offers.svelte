<!-- The ways to a game on this device from the site's own screens, and the switch's one offer. -->
<script lang="ts">
  import { games } from '../../features/offline/games.svelte';
  import Install from '../../features/offline/Install.svelte';
  import { canPlayOffline, MEGABYTES } from '../../features/offline/possible';
  import { offlineSwitch } from '../../features/offline/switch.svelte';
  import { common, offline as t } from '../../i18n/texts';
  import { OFFLINE_TABLE, offline } from '../../net/offline.svelte';
  import { session } from '../../net/session.svelte';
  import { seat } from '../../state/seat.svelte';
  import { recall, remember } from '../../storage';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';

  let offering = $state(canPlayOffline && !recall('offlineOffered') && !offlineSwitch.wanted);
  const inLobby = $derived(route.path === '/' && session.link === 'open');
  const waitsOnSite = $derived(offline.cutOff && !offline.atTable && seat.here && seat.state?.alone);
  // Each break in the connection makes the offer anew.
  let declined = $derived(!waitsOnSite);

  $effect(() => {
    if (inLobby || offlineSwitch.wanted) remember('offlineOffered', true);
  });
</script>

{#if waitsOnSite && !declined}
  <Dialog title={t.noConnection} onclose={() => (declined = true)} leadsBack>
    <p>{t.meanwhileHere}</p>
    {#snippet footer()}
      <Button kind="gold" icon="phone" onclick={() => navigate('/')}>{t.playOnDevice}</Button>
    {/snippet}
  </Dialog>
{:else if inLobby && offline.on && games.running}
  <aside>
    <p>{t.gameWaits}</p>
    <Button onclick={() => navigate(`/t/${OFFLINE_TABLE}`)}>{t.resume}</Button>
  </aside>
{:else if inLobby && offering}
  <aside>
    <p role="status"><b>{t.title}</b> {offline.on ? t.ready : t.what({ megabytes: MEGABYTES })}</p>
    <div><Install /></div>
    {#if !offlineSwitch.wanted && !offlineSwitch.problem}
      <Button kind="gold" icon="download" onclick={() => offlineSwitch.turnOn()}>{t.download}</Button>
    {/if}
    <Button onclick={() => (offering = false)}>{common.close}</Button>
  </aside>
{/if}

<style>
  aside {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem calc(0.6 * var(--gutter));
    padding: 0.5rem calc(0.6 * var(--gutter));
    background: var(--walnut);
    box-shadow: 0 2px 0 var(--brass-dark);
    color: var(--ivory);
    font-size: var(--font-size-90);
    text-align: center;
  }
  b {
    display: block;
  }
  div {
    flex-basis: 100%;
  }
  div:not(:has(:global(progress), :global(p:not(:empty)))) {
    display: contents;
  }
</style>
