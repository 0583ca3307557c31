<!-- The table's screen for the game on this device, once its Python runs and no other tab has it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Page from '../../features/frame/Page.svelte';
  import { games } from '../../features/offline/games.svelte';
  import Progress from '../../features/offline/Progress.svelte';
  import '../../features/offline/running.svelte';
  import { offlineTable } from '../../features/offline/table.svelte';
  import { offline as t, shell } from '../../i18n/texts';
  import { OFFLINE_TABLE, offline } from '../../net/offline.svelte';
  import { session } from '../../net/session.svelte';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Message from '../../ui/Message.svelte';
  import { returnToLobby } from '../../ui/navigation/router.svelte';
  import { loadTable } from '../routes';

  const { state, progress } = $derived(offlineTable);
  const player = $derived(offline.on && session.player?.id);
  const enter = () => offlineTable.enter(returnToLobby);

  onMount(() => {
    offline.atTable = true;
    loadTable().catch(() => {});
    return () => (offline.atTable = false);
  });
  $effect(() => {
    if (player) queueMicrotask(enter);
    else if (!offline.on) queueMicrotask(returnToLobby);
  });
</script>

{#if state === 'ready' && games.held}
  <Lazy load={loadTable}>
    {#snippet children(TablePage)}<TablePage id={OFFLINE_TABLE} />{/snippet}
  </Lazy>
{:else if state !== 'empty'}
  {const text = $derived(state === 'starting' ? t.starting : state === 'failed' ? t.failed : t.otherTab)}
  <Page narrow>
    <h1 class="sr-only">{text}</h1>
    <Message {text} busy={state === 'starting'}>
      {#if state === 'starting'}
        <Progress share={progress} label={text} />
      {:else}
        <Button kind="gold" large onclick={enter}>
          {state === 'failed' ? shell.retry : t.playHereInstead}
        </Button>
      {/if}
    </Message>
  </Page>
{/if}
