<script lang="ts">
  import EmptyChair from '../figures/EmptyChair.svelte';
  import { api } from '../net/api';
  import { navigate } from '../router.svelte';
  import AskDialog from '../ui/AskDialog.svelte';
  import Button from '../ui/Button.svelte';
  import { t } from './texts';

  let asking = $state(false);

  async function join(code: string) {
    const { table, key } = await api.join(code);
    navigate(`/t/${table}#${key}`);
  }
</script>

<Button kind="wood" round icon="key" aria-label={t.joinByCode} onclick={() => (asking = true)} />

{#if asking}
  <AskDialog
    title={t.joinByCode}
    label={t.code}
    action={t.join}
    onanswer={join}
    onclose={() => (asking = false)}
  >
    <EmptyChair />
  </AskDialog>
{/if}
