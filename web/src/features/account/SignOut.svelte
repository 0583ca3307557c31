<!-- It asks first where signing out would cost something. It works while banned. -->
<script lang="ts">
  import { account as t, common } from '../../i18n/texts';
  import { signOut } from '../../net/identity';
  import { Action } from '../../state/action.svelte';
  import { me } from '../../state/me.svelte';
  import { seat } from '../../state/seat.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { games } from '../offline/games.svelte';
  import Losses from '../offline/Losses.svelte';
  import SeatWarning from './SeatWarning.svelte';

  const { player }: { player: string } = $props();

  let asking = $state(false);
  const leaving = new Action({ words: () => ({ unavailable: t.signOutUnknown }) });
  const close = () => (asking = false);
  const costly = $derived(seat.inGame || !!me.value?.guest || games.binds || games.of(player).length);

  function leave() {
    close();
    void leaving.run(() => signOut(player));
  }
</script>

<Button kind="wood" icon="door" onclick={() => (costly ? (asking = true) : leave())}>
  {leaving.busy ? t.wait : t.signOut}
</Button>
{#if asking}
  <Dialog title={t.signOut} onclose={close}>
    {#if seat.inGame}<p><SeatWarning /></p>{/if}
    {#if me.value?.guest}<p>{t.offerLost}</p>{/if}
    <Losses {player} />
    {#snippet footer()}
      <Button onclick={close}>{common.cancel}</Button>
      <Button kind="danger" onclick={leave}>{t.signOutAnyway}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    margin: 0 0 0.5rem;
  }
</style>
