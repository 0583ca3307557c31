<!-- Asks for one line of text, and stays open with the reason if the site refuses it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OwnWords } from '../../net/errors';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    title: string;
    label: string;
    action: string;
    initial?: string;
    refusals?: OwnWords;
    onanswer: (text: string) => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, label, action, initial = '', refusals = {}, onanswer, onclose, children }: Props = $props();
  let text = $derived(initial);
  const answering = new Action({ inPlace: true, words: () => refusals });

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if ((await answering.run(() => onanswer(text))) && answering.onShow) onclose();
  }

  function takeFocus(input: HTMLInputElement) {
    requestAnimationFrame(() => input.focus());
    input.select();
  }
</script>

<Dialog {title} {onclose}>
  <form onsubmit={submit}>
    <div class="picture">{@render children()}</div>
    <label>
      {label}
      <input
        type="text"
        bind:value={text}
        autocomplete="off"
        spellcheck="false"
        required
        {@attach takeFocus}
      />
    </label>
    <p role="alert">{answering.problem}</p>
    <Button kind="gold" large type="submit">{action}</Button>
  </form>
</Dialog>

<style>
  form,
  label {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5rem;
    text-align: center;
  }
  .picture {
    justify-self: center;
    width: min(6rem, 18dvh);
  }
  input {
    font: 700 var(--font-size-140) var(--font-display);
    text-align: center;
  }
  p {
    color: var(--text-bad);
  }
</style>
