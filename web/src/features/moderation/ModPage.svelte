<script lang="ts">
  import { common, errors, moderation as t } from '../../i18n/texts';
  import { me, refreshMe } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import Entrance from '../account/Entrance.svelte';
  import Desk from './Desk.svelte';

  // Nobody is told when they are made a moderator.
  if (me.now) void refreshMe();
</script>

<h1>{t.title}</h1>
{#if me.now?.moderator}
  <Desk onrefused={() => refreshMe()} />
{:else if me.now?.username}
  <Message text={t.onlyModerators}>
    <p>{t.notYou({ username: me.now.username })}</p>
    <Button kind="gold" icon="key" onclick={() => navigate('/account')}>{t.toAccount}</Button>
  </Message>
{:else if me.now}
  <p>{t.onlyModerators} {t.ifYouAre}</p>
  <Entrance way="signIn" />
{:else if me.failed}
  <Message text={errors.codes.unavailable}>
    <Button kind="gold" onclick={() => refreshMe()}>{t.retry}</Button>
  </Message>
{:else}
  <Message text={common.loading} busy />
{/if}

<style>
  h1 {
    margin-bottom: 0.8rem;
    font-size: var(--font-size-160);
    text-align: center;
  }
  p {
    text-align: center;
  }
</style>
