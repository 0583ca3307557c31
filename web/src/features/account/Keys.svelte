<!-- What an account's owner can do with it: its password, its recovery code, and signing out. -->
<script lang="ts">
  import { account as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import Form from '../forms/Form.svelte';
  import { changePassword, replaceCode } from './calls';
  import PasswordField from './PasswordField.svelte';
  import SignOut from './SignOut.svelte';

  const { player, username }: { player: string; username: string } = $props();

  let asking = $state<'password' | 'code' | null>(null);
  const close = () => (asking = null);
</script>

<!-- It tells a password manager whose password this is. -->
{#snippet owner()}
  <input type="text" name="username" autocomplete="username" value={username} readonly hidden />
{/snippet}

<div>
  <Button icon="lock" onclick={() => (asking = 'password')}>{t.changePassword}</Button>
  <Button icon="key" onclick={() => (asking = 'code')}>{t.newCode}</Button>
  <SignOut {player} />
</div>

{#if asking === 'password'}
  <Dialog title={t.changePassword} holdsEdits onclose={close}>
    <Form
      why={t.changeWhy}
      action={t.changePassword}
      refusals={{ wrong_password: t.wrongPassword, unavailable: t.noAnswer }}
      onsend={async (typed) => {
        await changePassword(typed('password'), typed('new-password'));
        close();
        toast(t.changed);
      }}
    >
      {@render owner()}
      <PasswordField label={t.presentPassword} name="password" />
      <PasswordField label={t.newPassword} name="new-password" fresh />
    </Form>
  </Dialog>
{:else if asking === 'code'}
  <Dialog title={t.newCode} holdsEdits onclose={close}>
    <Form
      why={t.newCodeWhy}
      action={t.makeCode}
      refusals={{ wrong_password: t.wrongPassword }}
      onsend={async (typed) => {
        await replaceCode(username, typed('password'));
        close();
      }}
    >
      {@render owner()}
      <PasswordField label={t.presentPassword} name="password" />
    </Form>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    gap: 0.8rem;
    margin-top: 1.4rem;
  }
</style>
