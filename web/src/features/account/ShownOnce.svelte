<!-- A secret that the site will not tell again. Every way out but its own button asks first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { account as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    /** The player whose secret it is. It goes when they do. */
    owner: string | undefined;
    title: string;
    done: string;
    /** The question for someone who is about to lose it, and the way back to it. */
    leaving: { title: string; why: string; back: string };
    onclose: () => void;
    children: Snippet;
  }

  const { owner, title, done, leaving, onclose, children }: Props = $props();

  let asking = $state(false);

  $effect(() => {
    if (session.player && session.player.id !== owner) onclose();
  });
</script>

<svelte:window onbeforeunload={(event) => event.preventDefault()} />

{#if asking}
  <Dialog title={leaving.title} holdsEdits onclose={() => (asking = false)}>
    <p>{leaving.why}</p>
    {#snippet footer()}
      <Button kind="quiet" onclick={onclose}>{t.leave}</Button>
      <Button kind="gold" onclick={() => (asking = false)}>{leaving.back}</Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog {title} holdsEdits onclose={() => (asking = true)}>
    {@render children()}
    {#snippet footer()}
      <Button kind="gold" icon="check" onclick={onclose}>{done}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    text-align: center;
  }
</style>
