<!-- It asks first where signing out would cost something. It works while banned. -->
<script lang="ts">
  import { account as t, common } from '../../i18n/texts';
  import { signOut } from '../../net/identity';
  import { refusalText } from '../../net/refusals';
  import { me } from '../../state/me.svelte';
  import { seat } from '../../state/seat.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import SeatWarning from './SeatWarning.svelte';

  const { player }: { player: string } = $props();

  let asking = $state(false);
  let leaving = $state(false);
  const close = () => (asking = false);
  const costly = $derived(seat.inGame || !!me.now?.guest);

  async function leave() {
    close();
    if (leaving) return;
    leaving = true;
    try {
      await signOut(player);
    } catch (error) {
      toast(refusalText(error, { unavailable: t.signOutUnknown }));
    }
    leaving = false;
  }
</script>

<Button kind="wood" icon="door" onclick={() => (costly ? (asking = true) : leave())}>
  {leaving ? t.wait : t.signOut}
</Button>
{#if asking}
  <Dialog title={t.signOut} onclose={close}>
    {#if seat.inGame}<p><SeatWarning /></p>{/if}
    {#if me.now?.guest}<p>{t.offerLost}</p>{/if}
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
