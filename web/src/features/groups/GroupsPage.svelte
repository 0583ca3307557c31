<!-- All of the player's groups, and the way to found one. -->
<script lang="ts">
  import { groups as t, shell } from '../../i18n/texts';
  import { foundGroup } from '../../state/founding';
  import { me } from '../../state/me.svelte';
  import { readOwnGroups } from '../../state/ownGroups.svelte';
  import Button from '../../ui/Button.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import GuestOffer from '../account/GuestOffer.svelte';
  import AskDialog from '../forms/AskDialog.svelte';
  import GroupCard from './GroupCard.svelte';

  const list = readOwnGroups();
  let founding = $state(false);

  async function found(name: string) {
    const { group } = await foundGroup(name);
    if (route.path === '/groups') navigate(`/g/${group}`);
  }
</script>

<h1>{shell.groups}</h1>
{#if me.value?.guest}<GuestOffer offer={me.value.guest} />{/if}
<Loaded read={list}>
  {#snippet children({ groups })}
    {#if groups.length}
      <ul aria-label={shell.groups}>
        {#each groups as group (group.id)}<GroupCard {group} />{/each}
      </ul>
      <p><Button kind="wood" icon="plus" onclick={() => (founding = true)}>{t.found}</Button></p>
    {:else}
      <Message text={t.pitch}>
        <Button kind="gold" large onclick={() => (founding = true)}>{t.found}</Button>
        <p class="hint">{t.orKeep}</p>
      </Message>
    {/if}
  {/snippet}
</Loaded>

{#if founding}
  <AskDialog
    title={t.found}
    label={t.name}
    action={t.foundNow}
    initial={t.defaultName}
    refusals={{ name_too_long: t.nameTooLong, muted: t.muted }}
    onanswer={found}
    onclose={() => (founding = false)}
  >
    <TeaGlass />
  </AskDialog>
{/if}

<style>
  h1,
  p {
    text-align: center;
  }
  h1 {
    font-size: clamp(var(--font-size-150), 7vmin, var(--font-size-220));
  }
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
    margin: 1rem 0 1.3rem;
  }
  .hint {
    color: var(--text-soft);
    font-size: var(--font-size-88);
  }
</style>
