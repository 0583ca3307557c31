<!-- Asks for the reason and the length, and stays until the site has said how the act went. -->
<script lang="ts">
  import { common, moderation as t, sanctions } from '../../i18n/texts';
  import { isRefusal } from '../../net/api';
  import type { Player } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { durationText } from '../sanctions/durations';
  import { LISTS, type Measure, moderate } from './acts';
  import Who from './Who.svelte';

  interface Props {
    kind: Measure;
    player: Player;
    group?: string;
    onclose: () => void;
    ondone?: () => void;
  }

  const { kind, player, group, onclose, ondone }: Props = $props();
  const id = $props.id();
  const DAY = 1440;
  const LENGTHS = { mute: [10, 60, DAY, 7 * DAY], ban: [60, DAY, 7 * DAY, 365 * DAY] };

  let ready = $state('');
  let words = $state('');
  let minutes = $derived(kind === 'ban' ? DAY : 60);
  let addressToo = $state(false);
  const reason = $derived([ready, words.trim()].filter(Boolean).join(': '));
  const acting = new Action({
    inPlace: true,
    changes: LISTS,
    words: (error) => ({
      no_line: t.noAddress,
      protected: isRefusal(error, 'protected') && error.reason === 'own_address' ? t.ownAddress : undefined,
    }),
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!reason) return (acting.problem = t.needsReason);
    const done = t.done[kind];
    void acting.run(async () => {
      const room = kind === 'reset_group' ? group : undefined;
      await moderate({ kind, player: player.id, room, reason, minutes, address_too: addressToo });
      toast(done);
      ondone?.();
      if (acting.onShow) onclose();
    });
  }
</script>

<Dialog title={t.acts[kind]} holdsEdits {onclose}>
  <form {id} onsubmit={submit}>
    <Who {player}>{t.effects[kind]}</Who>
    <fieldset>
      <legend>{t.reason}</legend>
      {#each Object.values(sanctions.reasons) as each (each)}
        <Button
          kind={each === ready ? 'gold' : 'quiet'}
          aria-pressed={each === ready}
          onclick={() => (ready = each === ready ? '' : each)}
        >
          {each}
        </Button>
      {/each}
      <input
        type="text"
        bind:value={words}
        maxlength="250"
        aria-label={t.ownWords}
        placeholder={t.ownWords}
      />
    </fieldset>
    {#if kind === 'mute' || kind === 'ban'}
      <Choice
        label={t.length}
        values={LENGTHS[kind]}
        value={minutes}
        onchoose={(chosen) => (minutes = chosen)}
      >
        {#snippet face(each)}{durationText(each)}{/snippet}
      </Choice>
      <div>
        <Switch
          icon="globe"
          label={t.addressToo}
          on={addressToo}
          onclick={() => (addressToo = !addressToo)}
        />
        <small>{t.addressShared}</small>
      </div>
    {/if}
  </form>
  {#snippet footer()}
    {#if acting.problem}<p role="alert">{acting.problem}</p>{/if}
    <Button onclick={onclose}>{common.cancel}</Button>
    <Button kind="danger" type="submit" form={id} disabled={acting.busy}>{t.acts[kind]}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
  }
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  fieldset > :global(button) {
    padding-inline: 0.4rem;
    font-size: var(--font-size-88);
  }
  input {
    grid-column: 1 / -1;
  }
  small {
    display: block;
    color: var(--text-soft);
    line-height: 1.3;
  }
  p {
    width: 100%;
    color: var(--text-bad);
    font-weight: 700;
    text-align: center;
  }
  @media (--cramped) {
    fieldset {
      grid-template-columns: 100%;
    }
  }
</style>
