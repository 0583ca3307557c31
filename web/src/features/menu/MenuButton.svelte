<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ladder, people, shell as t } from '../../i18n/texts';
  import { sanctions } from '../../net/sanctions.svelte';
  import { session } from '../../net/session.svelte';
  import { me } from '../../state/me.svelte';
  import { overlay } from '../../state/overlay.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LanguageChoice from '../../ui/LanguageChoice.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Mark from '../../ui/Mark.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import PrivacyLink from '../help/PrivacyLink.svelte';

  /** A table puts its own items in place of those that lead away from it. */
  const { children }: { children?: Snippet } = $props();

  const requests = $derived(!sanctions.ban && me.value?.friend_requests);
  const close = () => (overlay.open = null);

  function go(path: string) {
    close();
    navigate(path);
  }

  $effect(() => close);
</script>

{#snippet options()}
  <Button large icon="sliders" onclick={() => (overlay.open = 'options')}>{t.options}</Button>
{/snippet}
{#snippet help()}
  <Button large icon="book" onclick={() => (overlay.open = 'help')}>{t.help}</Button>
{/snippet}
{#snippet friends()}
  <Button large icon="people" onclick={() => (overlay.open = 'friends')}>
    {people.friends}
    {#if requests}<Mark /><span class="sr-only">{people.requests({ count: requests })}</span>{/if}
  </Button>
{/snippet}
{#snippet invitations()}
  <Button icon="link" onclick={() => (overlay.open = 'invitations')}>{t.invitations}</Button>
  <Button icon="people" onclick={() => go('/groups')}>{t.groups}</Button>
{/snippet}

<Button kind="wood" round icon="menu" aria-label={t.menu} onclick={() => (overlay.open = 'menu')}>
  {#if requests}<Mark />{/if}
</Button>

{#if overlay.open === 'menu'}
  <Dialog title={t.menu} onclose={close}>
    {#if children || sanctions.ban}
      <div class="items">
        {@render options()}{@render help()}
        {#if !sanctions.ban}{@render friends()}{/if}
        {@render children?.()}
      </div>
    {:else}
      <div class="items tiles">
        <Button large icon="crown" onclick={() => go('/ladder')}>{ladder.title}</Button>
        <Button large icon="calendar" onclick={() => go('/daily')}>{t.daily}</Button>
        <Button large icon="trophy" onclick={() => go('/games')}>{t.games}</Button>
        {@render friends()}{@render help()}{@render options()}
      </div>
      <div class="rest">
        <Button kind="quiet" onclick={() => go('/practice')}>{t.practice}</Button>
        <Button kind="quiet" onclick={() => go('/events')}>{t.events}</Button>
        <Button kind="quiet" onclick={() => go('/account')}>{t.account}</Button>
        {#if me.value?.moderator}<Button kind="quiet" onclick={() => go('/mod')}>{t.moderation}</Button>{/if}
      </div>
    {/if}
    <LanguageChoice />
    <PrivacyLink onfollow={close} />
  </Dialog>
{:else if overlay.open === 'options'}
  <Dialog title={t.options} wide onclose={close}>
    <Lazy load={() => import('../options/OptionsPanel.svelte')}>
      {#snippet children(OptionsPanel)}<OptionsPanel />{/snippet}
    </Lazy>
  </Dialog>
{:else if overlay.open === 'profile' && session.player}
  {const player = $derived(session.player)}
  <Dialog title={t.profile} holdsEdits onclose={close}>
    <Lazy load={() => import('./Profile.svelte')}>
      {#snippet children(Profile)}<Profile {player} ondone={close} />{/snippet}
    </Lazy>
  </Dialog>
{:else if overlay.open === 'invitations'}
  <Dialog title={t.invitations} onclose={close}>
    <Lazy load={() => import('../invitations/Invitations.svelte')}>
      {#snippet children(Invitations)}<Invitations ondone={close} />{/snippet}
    </Lazy>
  </Dialog>
{:else if overlay.open === 'friends'}
  <Dialog title={people.friends} onclose={close} footer={children ? undefined : invitations}>
    <Lazy load={() => import('../people/Friends.svelte')}>
      {#snippet children(Friends)}<Friends />{/snippet}
    </Lazy>
  </Dialog>
{:else if overlay.open === 'help'}
  {const offersLesson = $derived(!children && !sanctions.ban)}
  <Dialog title={t.help} wide onclose={close}>
    <Lazy load={() => import('../help/Help.svelte')}>
      {#snippet children(Help)}<Help sheet {offersLesson} />{/snippet}
    </Lazy>
  </Dialog>
{/if}

<style>
  .items {
    display: grid;
    gap: 0.75rem;
    margin-bottom: 1rem;
  }
  .items > :global(button.large) {
    min-height: clamp(2.9rem, 8dvh, 3.5rem);
    padding-inline: 0.8rem;
  }
  @media (--short) {
    .items {
      grid-template-columns: 1fr 1fr;
    }
    .items > :global(button.large) {
      padding-inline: 0.5rem;
      font-size: var(--font-size-110);
    }
  }
  /* As one column, the lobby's menu would push the languages off a phone. */
  .items.tiles {
    display: flex;
    flex-wrap: wrap;
  }
  .items.tiles > :global(button.large) {
    flex: 1 1 40%;
    flex-direction: column;
    gap: 0.2rem;
    min-height: clamp(3.2rem, 10dvh, 4.6rem);
    padding-inline: 0.3rem;
    border-radius: var(--radius-tile);
    font-size: clamp(var(--font-size-95), 4.6vmin, var(--font-size-120));
    @media (--short) {
      flex-basis: 28%;
    }
    @media (--cramped) {
      flex-basis: 100%;
      flex-direction: row;
      gap: 0.4rem;
      min-height: var(--touch);
    }
  }
  .rest {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    margin-bottom: 1rem;
    font-size: var(--font-size-85);
  }
  .rest > :global(button) {
    flex: auto;
    padding-inline: 0.5rem;
  }
</style>
