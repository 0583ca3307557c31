<!-- A guest's three ways in: a new account, its password, or its recovery code. -->
<script lang="ts">
  import { account as t } from '../../i18n/texts';
  import { seat } from '../../state/seat.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Field from '../../ui/Field.svelte';
  import { keep } from '../../ui/navigation/places.svelte';
  import Form from '../forms/Form.svelte';
  import PrivacyLink from '../help/PrivacyLink.svelte';
  import { recover, signIn, signUp } from './calls';
  import PasswordField from './PasswordField.svelte';

  let { way = 'signUp' }: { way?: 'signUp' | 'signIn' | 'recover' } = $props();

  keep(
    'way',
    () => way,
    (was) => (way = was),
  );
</script>

{#snippet seatWarning()}
  {#if seat.inGame}<p class="note">{t.seatComesAlong}</p>{/if}
{/snippet}

<section>
  <Choice
    label={t.ways}
    values={['signUp', 'signIn'] as const}
    value={way === 'recover' ? 'signIn' : way}
    onchoose={(chosen) => (way = chosen)}
  >
    {#snippet face(each)}{t.forms[each]}{/snippet}
  </Choice>

  {#if way === 'signUp'}
    <Form
      why={t.why.signUp}
      action={t.forms.signUp}
      refusals={{ unavailable: t.noAnswer, muted: t.muted }}
      onsend={(typed) => signUp(typed('username'), typed('new-password'))}
    >
      <Field label={t.username} name="username" autocomplete="username">{t.usernameHint}</Field>
      <PasswordField label={t.password} name="new-password" fresh />
    </Form>
    <PrivacyLink aside />
  {:else if way === 'signIn'}
    <Form
      why={t.why.signIn}
      action={t.forms.signIn}
      onsend={(typed) => signIn(typed('username'), typed('password'))}
    >
      <Field label={t.username} name="username" autocomplete="username" />
      <PasswordField label={t.password} name="password" />
      {@render seatWarning()}
    </Form>
    <Button kind="quiet" onclick={() => (way = 'recover')}>{t.forgot}</Button>
  {:else}
    <Form
      why={t.why.recover}
      action={t.forms.recover}
      refusals={{ unavailable: t.noAnswer, wrong_code: t.wrongCode }}
      onsend={(typed) => recover(typed('username'), typed('code'), typed('new-password'))}
    >
      <Field label={t.username} name="username" autocomplete="username" />
      <Field label={t.code} name="code" autocomplete="one-time-code" autocapitalize="characters" />
      <PasswordField label={t.newPassword} name="new-password" fresh />
      {@render seatWarning()}
    </Form>
    <Button kind="quiet" icon="left" onclick={() => (way = 'signIn')}>{t.remembered}</Button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.9rem;
    margin-top: 1.2rem;
  }
  p {
    margin: 2px;
    padding: 0.6rem 0.8rem;
    font-weight: 700;
  }
</style>
