<script lang="ts">
  import { untrack } from 'svelte';
  import { common, review as t } from '../../i18n/texts';
  import { ApiError } from '../../net/api';
  import { errorText } from '../../net/errors';
  import { session } from '../../net/session.svelte';
  import Button from '../../ui/Button.svelte';
  import Message from '../../ui/Message.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import { fetchDeal } from './fetch';
  import Replay from './Replay.svelte';

  const { id }: { id: string } = $props();
  let loading = $derived(fetchDeal(id));
  // The review opens on the reader's own seat, so it waits to hear who they are.
  const known = $derived(session.player !== null || session.link === 'lost');

  // Tries again by itself when the club is back.
  let waited = false;
  $effect(() => {
    if (session.down.includes('club')) waited = true;
    else if (waited) {
      waited = false;
      untrack(() => loading.catch(() => (loading = fetchDeal(id))));
    }
  });
</script>

{#snippet message(text: string, retry?: () => void)}
  <h1 class="sr-only">{t.title}</h1>
  <Message {text} busy={!retry}>
    {#if retry}<Button kind="gold" onclick={retry}>{t.retry}</Button>{/if}
  </Message>
{/snippet}

{#await loading}
  {@render message(common.loading)}
{:then { deal, story }}
  {#if known}{#key route.hash}<Replay {deal} {story} />{/key}{:else}{@render message(common.loading)}{/if}
{:catch error}
  {const code = $derived(error instanceof ApiError && error.code)}
  {#if code === 'deck_sealed' && error.reason !== 'event'}
    <h1 class="sr-only">{t.title}</h1>
    <Message text={errorText(error)}>
      <Button kind="gold" large icon="play" onclick={() => navigate('/daily')}>{t.toDaily}</Button>
    </Message>
  {:else}
    {@render message(code === 'no_deal' ? t.noRecord : errorText(error), () => (loading = fetchDeal(id)))}
  {/if}
{/await}
