<script lang="ts">
  import { moderation as t } from '../../i18n/texts';
  import { me } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import Entrance from '../account/Entrance.svelte';
  import Desk from './Desk.svelte';

  // Nobody is told when they are made a moderator.
  if (me.value) void me.refresh();
</script>

<h1>{t.title}</h1>
{#if me.value?.moderator}
  <Desk />
{:else if me.value?.username}
  <Message text={t.onlyModerators}>
    <p>{t.notYou({ username: me.value.username })}</p>
    <Button kind="gold" icon="key" onclick={() => navigate('/account')}>{t.toAccount}</Button>
  </Message>
{:else if me.value}
  <p>{t.onlyModerators} {t.ifYouAre}</p>
  <Entrance way="signIn" />
{:else}
  <Loaded read={me} />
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
