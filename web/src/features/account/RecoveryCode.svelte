<!-- Shows a recovery code, this once. Every way out but its own button asks first. -->
<script lang="ts">
  import { account as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard';
  import Dialog from '../../ui/Dialog.svelte';
  import { saveFile } from './files';

  interface Props {
    player: string;
    username: string;
    code: string;
    onclose: () => void;
  }

  const { player, username, code, onclose }: Props = $props();

  let leaving = $state(false);

  const download = () =>
    saveFile(
      `pisti-${username}.txt`,
      t.codeFile({ site: location.origin, username, code }),
      'text/plain;charset=utf-8',
    );

  $effect(() => {
    if (session.player && session.player.id !== player) onclose();
  });
</script>

<svelte:window onbeforeunload={(event) => event.preventDefault()} />

{#if leaving}
  <Dialog title={t.leaveTitle} holdsEdits onclose={() => (leaving = false)}>
    <p>{t.leaveWhy}</p>
    {#snippet footer()}
      <Button kind="quiet" onclick={onclose}>{t.leave}</Button>
      <Button kind="gold" onclick={() => (leaving = false)}>{t.showCode}</Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={t.codeTitle} holdsEdits onclose={() => (leaving = true)}>
    <p>{t.codeWhy}</p>
    <div class="note"><code translate="no">{code}</code></div>
    <div class="ways">
      <Button icon="copy" onclick={() => copyText(code)}>{t.copy}</Button>
      <Button icon="download" onclick={download}>{t.download}</Button>
    </div>
    <p class="warning">{t.codeWarning}</p>
    {#snippet footer()}
      <Button kind="gold" icon="check" onclick={onclose}>{t.saved}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
  }
  .note {
    margin: 0.9rem 2px;
    padding: 0.7rem 0;
  }
  /* Three groups to a line. */
  code {
    display: block;
    width: 16ch;
    margin: auto;
    font: 700 clamp(var(--font-size-130), 6.6vw, var(--font-size-190)) / 1.35 var(--font-code);
    user-select: all;
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.7rem;
  }
  .warning {
    margin-top: 0.9rem;
    color: var(--text-bad);
    font-weight: 700;
  }
</style>
