<script lang="ts">
  import { lobby as t } from '../../i18n/texts';
  import { call } from '../../net/api';
  import Button from '../../ui/Button.svelte';
  import EmptyChair from '../../ui/figures/EmptyChair.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import AskDialog from '../forms/AskDialog.svelte';

  const LINK = /(\/[te]\/[0-9a-f]{16})(?:\?[^#\s]*)?(#[0-9a-f]+)?/;

  let asking = $state(false);

  async function join(typed: string) {
    const link = LINK.exec(typed.toLowerCase());
    if (link) return navigate(link[1] + (link[2] ?? ''));
    const way = await call('POST /api/join', { body: { code: typed } });
    navigate('event' in way ? `/e/${way.event}` : `/t/${way.table}#${way.key}`);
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
