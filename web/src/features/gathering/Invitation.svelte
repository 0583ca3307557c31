<!-- The way in for friends: a private table's code, or the offer to make the table one. -->
<script lang="ts">
  import { invitations as t } from '../../i18n/texts';
  import type { TableUpdate } from '../../protocol';
  import { linkTo, spacedCode } from '../../state/links';
  import { overlay } from '../../state/overlay.svelte';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard';
  import { startingSetup } from '../setup/setup';
  import type { Table } from '../table/table.svelte';

  const { table, update }: { table: Table; update: TableUpdate } = $props();
  const { table: view, you } = $derived(update);
  const link = $derived(linkTo(update));

  function makePrivate() {
    const { others, options } = startingSetup(view);
    table.act({ type: 'configure', setup: { others, options: { ...options, private: true } } });
  }
</script>

<div class="tickets">
  <input
    class="note"
    readonly
    value={link}
    aria-label={t.link}
    onfocus={(event) => event.currentTarget.select()}
  />
  {#if you?.invite}
    <span class="note"><small>{t.code}</small><b class="code">{spacedCode(you.invite)}</b></span>
  {:else if you?.seat === view.host}
    <Button kind="quiet" icon="lock" title={t.makePrivateWhy} onclick={makePrivate}>{t.makePrivate}</Button>
  {/if}
  <Button round icon="link" aria-label={t.copyLink} onclick={() => copyText(link)} />
  <Button icon="share" onclick={() => (overlay.open = 'share')}>{t.share}</Button>
  <p>
    {view.group ? t.ofGroup : you?.invite ? t.lasting : t.passing}
    {#if view.hosts_chair && you?.seat === view.host}
      {t.chairKept({ minutes: Math.max(1, Math.floor(view.hosts_chair.total_ms / 60_000)) })}
    {/if}
  </p>
</div>

<style>
  .tickets {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem 0.45rem;
  }
  .tickets > :global(button:not(.round)) {
    flex: 1 1 0;
    gap: 0.3rem;
    padding-inline: 0.5rem;
    font-size: var(--font-size-90);
  }
  input {
    width: 100%;
    height: var(--touch);
    margin-bottom: 0.4rem;
    padding: 0 0.9rem;
    border: 0;
    border-radius: var(--radius-button);
    font: inherit;
    text-overflow: ellipsis;
  }
  span {
    display: grid;
    flex: 1 1 0;
    place-content: center;
    padding-inline: 0.5rem;
    border-radius: var(--radius-button);
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
  }
  small {
    font-size: var(--font-size-75);
    font-weight: 700;
  }
  b {
    font-weight: 800;
  }
  p {
    flex-basis: 100%;
    margin: 0.15rem 0 0;
    color: var(--text-soft);
    font-size: var(--font-size-75);
    line-height: 1.2;
    text-align: center;
  }
  @container stage (--stage-compact) {
    input {
      display: none;
    }
  }
  @container stage (--stage-cramped) {
    span,
    .tickets > :global(button:not(.round)) {
      flex: 1 1 auto;
    }
  }
</style>
