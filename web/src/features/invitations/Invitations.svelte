<!-- The player's private tables, whose links outlast each sitting. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { common, invitations as t } from '../../i18n/texts';
  import { api } from '../../net/api';
  import { errorText } from '../../net/errors';
  import type { Invitation } from '../../protocol';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import { gradually } from '../../ui/gradually.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { WITH_FRIENDS } from '../setup/setup';
  import InvitationCard from './InvitationCard.svelte';

  const { ondone }: { ondone: () => void } = $props();
  let invitations = $state.raw<Invitation[] | null>(null);
  let problem = $state('');
  const drawn = gradually(() => invitations?.length ?? 0);

  async function load() {
    problem = '';
    try {
      ({ invitations } = await api.invitations());
    } catch (error) {
      problem = errorText(error);
    }
  }

  async function change(table: string, how: 'replace' | 'withdraw') {
    try {
      await (how === 'replace' ? api.replaceLink(table) : api.withdraw(table));
      if (how === 'replace') toast(t.replaced);
    } catch (error) {
      toast(errorText(error));
    }
    // Even a call that failed may have gone through.
    await load();
  }

  function open({ table, invite }: Invitation) {
    ondone();
    navigate(`/t/${table}#${invite.key}`);
  }

  function create() {
    ondone();
    ask({ type: 'open', setup: WITH_FRIENDS });
  }

  onMount(load);
</script>

{#if problem}
  <Message text={problem}><Button kind="gold" onclick={load}>{t.retry}</Button></Message>
{:else if !invitations}
  <Message text={common.loading} busy />
{:else if !invitations.length}
  <Message text={t.none}><Button kind="gold" icon="people" onclick={create}>{t.create}</Button></Message>
{:else}
  <div>
    <p>{t.intro}</p>
    <ul>
      {#each invitations.slice(0, drawn.rows) as invitation (invitation.table)}
        <InvitationCard
          {invitation}
          onopen={() => open(invitation)}
          onchange={(how) => change(invitation.table, how)}
        />
      {/each}
    </ul>
    <Button kind="wood" icon="people" onclick={create}>{t.create}</Button>
  </div>
{/if}

<style>
  div,
  ul {
    display: grid;
    gap: 1.1rem;
    padding: 0;
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-88);
  }
</style>
