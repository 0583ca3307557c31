<!-- A sheet with a form about a tournament, and the one button that sends it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tournamentPlan as t } from '../../../i18n/texts';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { IconName } from '../../../ui/icons';

  interface Props {
    title: string;
    button: string;
    icon?: IconName;
    send: () => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, button, icon, send, onclose, children }: Props = $props();
  const id = $props.id();
  const sending = new Action({ inPlace: true, words: () => ({ list_full: t.tooMany }) });

  function submit(submission: SubmitEvent) {
    submission.preventDefault();
    void sending.run(send);
  }
</script>

<Dialog {title} holdsEdits {onclose}>
  <form {id} onsubmit={submit}>{@render children()}</form>
  {#snippet footer()}
    {#if sending.problem}<p role="alert">{sending.problem}</p>{/if}
    <Button kind="gold" large {icon} type="submit" form={id} disabled={sending.busy}>{button}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
  }
  p {
    flex-basis: 100%;
    color: var(--text-bad);
    font-weight: 700;
    text-align: center;
  }
</style>
