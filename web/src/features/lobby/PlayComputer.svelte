<!-- One press deals the last kind of game again. The button's other end offers the usual kinds. -->
<script lang="ts">
  import { lobby as t } from '../../i18n/texts';
  import type { Setup } from '../../protocol';
  import { preferences } from '../../state/preferences.svelte';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { withClock } from '../setup/clock';
  import { kindText } from '../setup/kindText';
  import { lastAgainstComputers, rememberAgainstComputers } from '../setup/setup';

  const id = $props.id();
  let last = $state.raw(lastAgainstComputers());
  let choosing = $state(false);
  const setup = $derived(withClock(last, preferences.clock));

  function change(chosen: Setup) {
    rememberAgainstComputers((last = chosen));
  }

  function start(chosen: Setup) {
    change(chosen);
    choosing = false;
    ask({ type: 'open', setup });
  }
</script>

<div class="computer">
  <Button kind="wood" icon="robot" aria-describedby={id} onclick={() => start(last)}>
    <span>{t.playComputer}<small {id} aria-hidden="true">{kindText(setup)}</small></span>
  </Button>
  <Button
    kind="wood"
    icon="down"
    aria-label={t.otherKinds}
    aria-haspopup="dialog"
    onclick={() => (choosing = true)}
  />
</div>

{#if choosing}
  <Dialog title={t.playComputer} onclose={() => (choosing = false)}>
    <Lazy load={() => import('../setup/Kinds.svelte')}>
      {#snippet children(Kinds)}<Kinds {last} onchange={change} onstart={start} />{/snippet}
    </Lazy>
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    gap: 1px;
  }
  div > :global(button:first-child) {
    flex: 1;
    padding-right: 0.6rem;
    border-radius: var(--radius-button) 0 0 var(--radius-button);
  }
  div > :global(button:last-child) {
    flex: 0 0 max(var(--touch-fixed), 2rem);
    padding: 0;
    border-radius: 0 var(--radius-button) var(--radius-button) 0;
  }
  small {
    display: block;
    color: var(--ivory);
    font-size: var(--font-size-70);
    font-weight: 600;
  }
  @media (--phone) {
    div > :global(button:first-child) {
      padding-inline: 0.6rem 0.3rem;
    }
    div > :global(button:first-child > svg) {
      display: none;
    }
  }
</style>
