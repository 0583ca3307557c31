<script lang="ts">
  import { language } from '../../i18n';
  import { common, invitations as t } from '../../i18n/texts';
  import type { Invitation } from '../../protocol';
  import { spacedCode, tableLink } from '../../state/links';
  import Button from '../../ui/Button.svelte';
  import LineUp from '../setup/LineUp.svelte';
  import { lineUpText } from '../setup/lineUpText';
  import { summary } from '../setup/summary';
  import ShareSheet from './ShareSheet.svelte';

  interface Props {
    invitation: Invitation;
    onopen: () => void;
    onchange: (change: 'replace' | 'withdraw') => void;
  }

  const { invitation, onopen, onchange }: Props = $props();
  const { table, invite, setup, until } = $derived(invitation);
  const computers = $derived(setup.others.filter((kind) => kind === 'computer'));
  const terms = $derived(
    summary(
      { ...setup.options, private: false },
      computers.map((kind) => ({ kind })),
    ),
  );
  const date = $derived(
    new Date(until).toLocaleDateString(language.current, { day: 'numeric', month: 'long' }),
  );
  let sharing = $state(false);
  let asking = $state<'replace' | 'withdraw' | null>(null);

  function confirm(event: MouseEvent) {
    // This button appears under the one that asked, so a double press must not answer.
    if (event.detail > 1) return;
    if (asking) onchange(asking);
    asking = null;
  }
</script>

<li>
  <div class="note">
    <LineUp others={setup.others} level={setup.options.level} />
    <div>
      <h3>{spacedCode(invite)}</h3>
      {#if setup.options.seats === 4}<p>{lineUpText(['human', ...setup.others])}</p>{/if}
      <p>{terms.join(' · ')}</p>
      <p>{t.until({ date })}</p>
    </div>
  </div>
  {#if asking}
    <p class="asking" role="alert">{asking === 'replace' ? t.replaceNote : t.withdrawNote}</p>
    <Button kind="danger" onclick={confirm} {@attach (button) => button.focus()}>{t.changes[asking]}</Button>
    <Button kind="quiet" onclick={() => (asking = null)}>{common.cancel}</Button>
  {:else}
    <Button icon="play" onclick={onopen}>{t.open}</Button>
    <Button icon="share" onclick={() => (sharing = true)}>{t.share}</Button>
    <Button kind="quiet" onclick={() => (asking = 'replace')}>{t.changes.replace}</Button>
    <Button kind="quiet" onclick={() => (asking = 'withdraw')}>{t.changes.withdraw}</Button>
  {/if}
</li>

{#if sharing}<ShareSheet
    link={tableLink(table, invite.key)}
    code={spacedCode(invite)}
    onclose={() => (sharing = false)}
  />{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.55rem;
    font-size: var(--font-size-90);
  }
  li > :global(button) {
    padding-inline: 0.4rem;
  }
  .note {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: 5.2rem 1fr;
    align-items: center;
    gap: 0.7rem;
    padding: 0.5rem 0.6rem;
  }
  h3 {
    font: 800 var(--font-size-120) var(--font-text);
  }
  p {
    line-height: 1.3;
  }
  .asking {
    grid-column: 1 / -1;
    text-align: center;
  }
  @media (--cramped) {
    li,
    .note {
      grid-template-columns: 100%;
    }
    .note {
      justify-items: center;
      gap: 0.2rem;
      text-align: center;
    }
  }
</style>
