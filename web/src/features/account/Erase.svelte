<!-- Asks before deleting the player, and stays until the site has said how that went. -->
<script lang="ts">
  import { account, common, history as t } from '../../i18n/texts';
  import { isRefusal } from '../../net/api';
  import { deletePlayer } from '../../net/identity';
  import { Action } from '../../state/action.svelte';
  import { me } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Losses from '../offline/Losses.svelte';
  import PasswordField from './PasswordField.svelte';

  const { player, onclose }: { player: string; onclose: () => void } = $props();

  const id = $props.id();
  /** The site may ask for proof before the page has heard that this is an account. */
  let proofAsked = $state(false);
  const needsProof = $derived(proofAsked || !!me.value?.username);
  let byCode = $state(false);
  let gaveProof = false;
  const erasing = new Action({
    inPlace: true,
    words: () => ({
      unavailable: t.eraseUnknown,
      wrong_password: gaveProof ? account.wrongPassword : '',
      wrong_code: t.eraseWrongCode,
    }),
  });
  const { busy, problem } = $derived(erasing);

  function switchProof() {
    byCode = !byCode;
    erasing.problem = '';
  }

  function erase(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const typed = (name: string) => fields.get(name)?.toString();
    void erasing.run(() => {
      gaveProof = needsProof;
      return deletePlayer(player, { password: typed('password'), code: typed('code') }).catch((error) => {
        proofAsked ||= isRefusal(error, 'wrong_password');
        throw error;
      });
    });
  }
</script>

<Dialog title={t.erase} {onclose}>
  <p>
    {t.eraseWhat}
    {#if needsProof}{t.eraseAccount}{/if}
  </p>
  <Losses {player} />
  <form {id} method="post" onsubmit={erase}>
    {#if needsProof}
      {#if byCode}
        <Field label={account.code} name="code" autocomplete="one-time-code" autocapitalize="characters" />
      {:else}
        <PasswordField label={account.password} name="password" />
      {/if}
      <Button kind="quiet" onclick={switchProof}>
        {byCode ? account.remembered : account.forgot}
      </Button>
    {/if}
  </form>
  <p class="problem" role="alert">{problem}</p>
  <p role="status">
    {#if busy}{t.erasing}<progress aria-hidden="true"></progress>{/if}
  </p>
  {#snippet footer()}
    <Button onclick={onclose}>{busy || problem ? common.close : common.cancel}</Button>
    <Button kind="danger" type="submit" form={id} disabled={busy}>
      {problem === t.eraseUnknown ? t.retry : t.eraseAction}
    </Button>
  {/snippet}
</Dialog>

<style>
  form:has(:global(input)) {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
    margin-top: 0.8rem;
  }

  p[role] {
    font-weight: 700;
    text-align: center;
  }
  .problem:not(:empty),
  p:has(progress) {
    margin-top: 0.8rem;
  }
  .problem {
    color: var(--text-bad);
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--brass-light);
  }
</style>
