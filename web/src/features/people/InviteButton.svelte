<script lang="ts">
  import { personSheet as t } from '../../i18n/texts';
  import type { Player } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import { inviting } from './inviting.svelte';

  const { friend, short = false }: { friend: Player; short?: boolean } = $props();
  const sent = $derived(inviting.justInvited(friend.id));
  const text = $derived(sent ? t.invited : short ? t.invite : inviting.table ? t.inviteHere : t.inviteNew);
</script>

{#if !inviting.sitsWithMe(friend.id)}
  <Button
    kind="gold"
    icon={short ? undefined : sent ? 'check' : 'send'}
    aria-label={short ? t.to({ action: text, name: friend.name }) : undefined}
    disabled={sent}
    onclick={() => inviting.invite(friend)}
  >
    {text}
  </Button>
{/if}
