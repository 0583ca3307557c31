<!-- The player's private tables, whose links outlast each sitting. -->
<script lang="ts">
  import { invitations as t } from '../../i18n/texts';
  import { call } from '../../net/api';
  import { read } from '../../net/read.svelte';
  import type { Invitation } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import { gradually } from '../../ui/gradually.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { withFriends } from '../setup/setup';
  import InvitationCard from './InvitationCard.svelte';

  const { ondone }: { ondone: () => void } = $props();
  const list = read('GET /api/me/invitations');
  const drawn = gradually(() => list.value?.invitations.length ?? 0);
  const changing = new Action({ changes: ['/api/me/invitations'] });

  async function change(table: string, how: 'replace' | 'withdraw') {
    const route =
      how === 'replace' ? 'POST /api/me/invitations/{table}/replace' : 'DELETE /api/me/invitations/{table}';
    if ((await changing.run(() => call(route, { table }), how + table)) && how === 'replace')
      toast(t.replaced);
  }

  function open({ table, invite }: Invitation) {
    ondone();
    navigate(`/t/${table}#${invite.key}`);
  }

  function create() {
    ondone();
    ask({ type: 'open', setup: withFriends() });
  }
</script>

<Loaded read={list}>
  {#snippet children({ invitations })}
    {#if !invitations.length}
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
  {/snippet}
</Loaded>

<style>
  div,
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 1.1rem;
    padding: 0;
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-88);
  }
</style>
