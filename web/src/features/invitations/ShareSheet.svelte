<!-- Every way to hand a link to a friend. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { labelled } from '../../i18n/punctuation';
  import { invitations as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  interface Props {
    link: string;
    code?: string | null;
    /** What is sent with the link, and what is said under it: by default, a table's. */
    message?: string;
    note?: string;
    onclose: () => void;
    /** Further buttons. */
    more?: Snippet;
  }

  const { link, code, message = t.message, note, onclose, more }: Props = $props();

  // Closing the phone's sheet rejects, and is no failure.
  const share = () => navigator.share({ text: message, url: link }).catch(() => {});
  const whatsApp = () =>
    open(`https://wa.me/?text=${encodeURIComponent(`${message} ${link}`)}`, '_blank', 'noopener');
</script>

<Dialog title={t.title} {onclose}>
  <div class="sheet">
    <div class="note">
      <div class="qr">
        <Lazy load={() => import('../../ui/QrCode.svelte')}>
          {#snippet children(QrCode)}<QrCode {link} />{/snippet}
        </Lazy>
      </div>
      {#if code}
        <button title={t.copyCode} aria-label={labelled(t.copyCode, code)} onclick={() => copyText(code)}>
          <small>{t.code}</small>
          <b>{code}</b>
        </button>
      {/if}
    </div>
    <div class="ways">
      {#if 'share' in navigator}<Button kind="gold" icon="share" onclick={share}>{t.otherApps}</Button>{/if}
      <Button icon="chat" onclick={whatsApp}>WhatsApp</Button>
      <Button icon="link" onclick={() => copyText(link)}>{t.copyLink}</Button>
      {@render more?.()}
      <p>{note ?? (link.includes('#') ? t.lasting : t.passing)}</p>
    </div>
  </div>
</Dialog>

<style>
  .sheet {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.9rem;
  }
  .note {
    display: grid;
  }
  .qr {
    width: min(clamp(10rem, 28dvh, 13rem), 85vw);
    aspect-ratio: 1;
    overflow: hidden;
  }
  .note button {
    height: var(--touch);
    margin-top: -0.6rem;
  }
  b {
    font-size: var(--font-size-110);
    font-weight: 800;
  }
  .ways {
    display: grid;
    flex: 1 1 13rem;
    min-width: 0;
    gap: 0.6rem;
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-80);
    text-align: center;
  }
</style>
