<!-- A real form, which password managers recognise. It stays, with the reason, if the site refuses it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { account as t, errors } from '../../i18n/texts';
  import { type OwnWords } from '../../net/errors';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    why: string;
    action: string;
    /** `typed` gives a field's text by its name. */
    onsend: (typed: (name: string) => string) => Promise<void>;
    refusals?: OwnWords;
    children: Snippet;
  }

  const { why, action, onsend, refusals, children }: Props = $props();

  const sending = new Action({ inPlace: true, words: () => ({ no_session: errors.signedOut, ...refusals }) });

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    void sending.run(() => onsend((name) => String(fields.get(name))));
  }
</script>

<form method="post" onsubmit={submit}>
  <p>{why}</p>
  {@render children()}
  <div>
    <p role="alert">{sending.problem}</p>
    <Button kind="gold" large type="submit">{sending.busy ? t.wait : action}</Button>
  </div>
</form>

<style>
  form,
  div {
    display: grid;
    grid-template-columns: 100%;
  }
  form {
    gap: 0.8rem;
  }
  p {
    text-align: center;
  }
  [role='alert']:not(:empty) {
    margin-bottom: 0.7rem;
    color: var(--text-bad);
    font-weight: 700;
  }
</style>
