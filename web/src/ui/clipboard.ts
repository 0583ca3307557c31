import { common } from '../i18n/texts';
import { toast } from './toasts.svelte';

/** Copies by the old command, since plain HTTP has no clipboard API. */
export function copyText(text: string): void {
  const put = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  // Safari copies only while something is selected.
  const selection = getSelection();
  selection?.selectAllChildren(document.querySelector('dialog[open]') ?? document.body);
  document.addEventListener('copy', put);
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', put);
  selection?.removeAllRanges();
  toast(copied ? common.copied : text);
}
