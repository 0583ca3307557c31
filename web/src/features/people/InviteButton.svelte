<script lang="ts">
  import type { Player } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import { inviting } from './inviting.svelte';
  import { t } from './sheetTexts';

  const { friend, short = false }: { friend: Player; short?: boolean } = $props();
  const sent = $derived(inviting.justInvited(friend.id));
  const text = $derived(sent ? t.invited : short ? t.invite : inviting.table ? t.inviteHere : t.inviteNew);
</script>

{#if !inviting.sitsWithMe(friend.id)}
  <Button
    kind="gold"
    icon={short ? undefined : sent ? 'check' : 'send'}
    aria-label={short ? t.to(text, friend.name) : undefined}
    disabled={sent}
    onclick={() => inviting.invite(friend)}
  >
    {text}
  </Button>
{/if}
