<script lang="ts">
  import { review as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import Button from '../../ui/Button.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import Replay from './Replay.svelte';

  const { id }: { id: string } = $props();

  const wishes = { given: () => ({ deal: id }), lasting: true, words: () => ({ no_deal: t.noRecord }) };
  const deal = read('GET /api/deals/{deal}', wishes);
  const story = read('GET /api/deals/{deal}/steps', wishes);
  const both = $derived({
    value: deal.value && story.value && { deal: deal.value, story: story.value },
    problem: deal.problem || story.problem,
    retry: () => [deal.retry(), story.retry()],
  });
</script>

{#if !both.value}<h1 class="sr-only">{t.title}</h1>{/if}
{#if deal.failure?.code === 'deck_sealed' && deal.failure.reason !== 'event'}
  <Message text={deal.problem}>
    <Button kind="gold" large icon="play" onclick={() => navigate('/daily')}>{t.toDaily}</Button>
  </Message>
{:else}
  <Loaded read={both}>
    {#snippet children({ deal, story })}{#key route.hash}<Replay {deal} {story} />{/key}{/snippet}
  </Loaded>
{/if}
