<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../i18n/texts';
  import { getBanners } from './banners';
  import Button from './Button.svelte';
  import { coverPage, topModal } from './navigation/layers.svelte';
  import Toasts from './Toasts.svelte';

  interface Props {
    title: string;
    /** A dialog is open for as long as it is mounted: unmount it here. */
    onclose: () => void;
    wide?: boolean;
    /** A click beside it does not close it. */
    holdsEdits?: boolean;
    /** It offers the way back to the player's table itself. */
    leadsBack?: boolean;
    children: Snippet;
    /** Stays in sight while the content scrolls. */
    footer?: Snippet;
  }

  const {
    title,
    onclose,
    wide = false,
    holdsEdits = false,
    leadsBack = false,
    children,
    footer,
  }: Props = $props();
  const id = $props.id();
  const banners = getBanners();
  let pressedOutside = false;

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    const uncover = coverPage({ id, modal: true, close: () => onclose() });
    return () => {
      uncover();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog
  class={['panel', { wide }]}
  aria-labelledby={id}
  {@attach open}
  {onclose}
  onpointerdown={(event) => (pressedOutside = !holdsEdits && event.target === event.currentTarget)}
  onclick={(event) => pressedOutside && event.target === event.currentTarget && onclose()}
>
  <header>
    <!-- svelte-ignore a11y_autofocus -->
    <h2 {id} tabindex="-1" autofocus>{title}</h2>
    <Button kind="wood" round icon="close" aria-label={common.close} onclick={onclose} />
  </header>
  {#if topModal() === id}{@render banners(leadsBack)}{/if}
  <div class="content">{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
  <Toasts layer={id} />
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: 30rem;
    max-width: calc(100vw - 22px);
    max-height: calc(100dvh - 26px);
    padding: 0;
    border: 0;
    color: inherit;
    overflow: hidden;
    animation: rise 0.2s ease-out;
  }
  .wide {
    width: 54rem;
  }
  dialog::backdrop {
    background: var(--backdrop);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    padding: 32px 14px 8px 20px;
    background:
      linear-gradient(var(--brass), var(--brass-dark)) 0 22px / 100% 2px no-repeat,
      var(--tile) center top / 22px repeat-x;
  }
  h2 {
    color: var(--brass-light);
    font-size: var(--font-size-150);
    text-shadow: var(--shadow-heading);
  }
  .content {
    padding: 6px 20px 20px;
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px;
    padding: 12px 20px 16px;
    background: var(--well);
  }
  @media (--phone) {
    .content {
      padding-inline: 14px;
    }
  }
  @media (--low) {
    header {
      padding-block: 6px 4px;
      background: none;
    }
    footer {
      padding-block: 6px 9px;
    }
    footer > :global(button.large) {
      min-height: var(--touch);
    }
  }
  @media (--cramped) {
    /* A fixed header and footer would leave a slit between them, so the sheet scrolls as a whole. */
    dialog {
      max-width: calc(100vw - 0.5rem);
      max-height: calc(100dvh - 0.5rem);
      overflow-y: auto;
      overscroll-behavior: contain;
    }
    header {
      flex-wrap: wrap-reverse;
      gap: 0 0.3rem;
      padding-inline: var(--gutter) 0.3rem;
    }
    h2 {
      flex: 1;
    }
    header > :global(button) {
      margin-left: auto;
    }
    .content {
      flex: none;
      padding-inline: var(--gutter);
      overflow: visible;
    }
    footer {
      flex-direction: column;
      padding-inline: var(--gutter);
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(16px) scale(0.97);
    }
  }
</style>
