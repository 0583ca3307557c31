<!-- A real form, which password managers recognise. It stays, with the reason, if the site refuses it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { account as t } from '../../i18n/texts';
  import { type OwnWords, refusalText } from '../../net/refusals';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toasts.svelte';

  interface Props {
    why: string;
    action: string;
    /** `typed` gives a field's text by its name. */
    onsend: (typed: (name: string) => string) => Promise<void>;
    refusals?: OwnWords;
    children: Snippet;
  }

  const { why, action, onsend, refusals, children }: Props = $props();

  let busy = $state(false);
  let problem = $state('');

  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const fields = new FormData(form);
    busy = true;
    problem = '';
    try {
      await onsend((name) => String(fields.get(name)));
    } catch (error) {
      problem = refusalText(error, refusals);
      if (!form.isConnected) toast(problem);
    }
    busy = false;
  }
</script>

<form method="post" onsubmit={submit}>
  <p>{why}</p>
  {@render children()}
  <div>
    <p role="alert">{problem}</p>
    <Button kind="gold" large type="submit">{busy ? t.wait : action}</Button>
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
