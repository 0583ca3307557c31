<!-- Carrying the player to another device, and deleting them. -->
<script lang="ts">
  import { history as t } from '../../i18n/texts';
  import { call } from '../../net/api';
  import { adopt } from '../../net/identity';
  import type { TransferCode } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import { me } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard';
  import Dialog from '../../ui/Dialog.svelte';
  import TeaMaker from '../../ui/figures/TeaMaker.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import Erase from '../account/Erase.svelte';
  import AskDialog from '../forms/AskDialog.svelte';

  const { player }: { player: string } = $props();

  let asking = $state<'adopt' | 'erase' | null>(null);
  let transfer = $state.raw<TransferCode | null>(null);
  const transferring = new Action();
  const close = () => (asking = transfer = null);

  const askForCode = () => transferring.run(async () => (transfer = await call('POST /api/me/transfer')));
</script>

<div class="actions">
  {#if me.value?.username}
    <Button icon="person" onclick={() => navigate('/account')}>{t.account}</Button>
  {:else}
    <Button icon="send" onclick={askForCode}>{t.transfer}</Button>
    <Button icon="key" onclick={() => (asking = 'adopt')}>{t.adopt}</Button>
  {/if}
  <Button kind="quiet" icon="close" onclick={() => (asking = 'erase')}>{t.erase}</Button>
</div>

{#if transfer}
  {const code = $derived(transfer.code.replace(/(.{4})(?=.)/g, '$1 '))}
  <Dialog title={t.transfer} onclose={close}>
    <p>{t.transferHow({ minutes: transfer.minutes })}</p>
    <code class="note">{code}</code>
    <p class="warning">{t.transferWarning}</p>
    {#snippet footer()}
      <Button kind="gold" icon="copy" onclick={() => copyText(code)}>{t.copy}</Button>
    {/snippet}
  </Dialog>
{:else if asking === 'adopt'}
  <AskDialog title={t.adopt} label={t.adoptLabel} action={t.adoptAction} onanswer={adopt} onclose={close}>
    <TeaMaker />
  </AskDialog>
{:else if asking === 'erase'}
  <Erase {player} onclose={close} />
{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
    max-width: 52rem;
    margin: 0 auto 0.5rem;
  }
  .actions > :global(*) {
    flex: 1 1 15rem;
  }
  code {
    display: block;
    margin: 1rem 2px;
    padding: 0.8rem 0;
    font: 800 clamp(var(--font-size-130), 6.6vw, var(--font-size-200)) var(--font-text);
    letter-spacing: 0.06em;
    text-align: center;
    user-select: all;
  }
  .warning {
    color: var(--text-bad);
    font-weight: 700;
    text-align: center;
  }
</style>
