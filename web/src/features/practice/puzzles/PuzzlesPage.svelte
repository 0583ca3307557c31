<script lang="ts">
  import { common } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import Message from '../../../ui/Message.svelte';
  import Solving from './Solving.svelte';
</script>

{#if session.player}
  <Solving player={session.player.id} />
{:else}
  <Message text={common.loading} busy />
{/if}
