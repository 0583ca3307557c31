<!-- In a waiting room: the friends and engines who could come now, each invited with one press. -->
<script lang="ts">
  import { common, personSheet as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import { contacts, followPresence } from '../../state/contacts.svelte';
  import Button from '../../ui/Button.svelte';
  import { nameAmong } from '../../ui/figures/chairs';
  import Face from '../../ui/figures/Face.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { inviting } from './inviting.svelte';

  const { withEngines }: { withEngines: boolean } = $props();
  const free = read('GET /api/engines', { when: () => withEngines, everyMs: 5000 });
  const away = $derived(contacts.friends.filter(({ here, reachable }) => reachable && !here));
  const friends = $derived(
    [...contacts.friends.filter(({ here }) => here), ...(free.value?.engines ?? []), ...away]
      .map(({ player }) => player)
      .filter(({ id }) => !inviting.sitsWithMe(id)),
  );

  followPresence();
</script>

{#if friends.length}
  <div role="group" aria-label={t.friendsHere}>
    {#each friends as friend (friend.id)}
      {const sent = $derived(inviting.justInvited(friend.id))}
      <Button
        kind="wood"
        aria-label={t.to({
          action: sent ? t.invited : t.invite,
          name: friend.engine ? `${friend.name} (${common.engine})` : friend.name,
        })}
        disabled={sent}
        onclick={() => inviting.invite(friend)}
      >
        <Face player={friend} here={!away.some(({ player }) => player === friend)} />
        <Name {...nameAmong(friend, friends)} />
        <Icon name={sent ? 'check' : 'plus'} />
      </Button>
    {/each}
  </div>
{/if}

<style>
  div {
    --face-size: 2.2rem;
    display: flex;
    justify-content: safe center;
    gap: 0.4rem;
    margin: -3px;
    padding: 3px 3px 5px;
    overflow: auto hidden;
    font-size: var(--font-size-90);
    scrollbar-width: thin;
  }
  div > :global(button) {
    flex: none;
    max-width: min(13rem, 100%);
    padding: 0 0.7rem 0 0.3rem;
  }
</style>
