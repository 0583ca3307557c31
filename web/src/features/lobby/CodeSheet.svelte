<script lang="ts">
  import { lobby as t } from '../../i18n/texts';
  import { call } from '../../net/api';
  import EmptyChair from '../../ui/figures/EmptyChair.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import AskDialog from '../forms/AskDialog.svelte';

  const LINK = /(\/[teg]\/[0-9a-f]{16})(?:\?[^#\s]*)?(#[0-9a-f]+)?/;

  const { onclose }: { onclose: () => void } = $props();

  async function join(typed: string) {
    const link = LINK.exec(typed.toLowerCase());
    if (link) return navigate(link[1] + (link[2] ?? ''));
    const way = await call('POST /api/join', { body: { code: typed } });
    navigate('event' in way ? `/e/${way.event}` : `/t/${way.table}#${way.key}`);
  }
</script>

<AskDialog title={t.joinByCode} label={t.code} action={t.join} onanswer={join} {onclose}>
  <EmptyChair />
</AskDialog>
