<script lang="ts">
  import { common, personSheet as t } from '../../i18n/texts';
  import { call } from '../../net/api';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import type { Matter } from './matters';

  const NOTE_LETTERS = 300;

  interface Props {
    matters: Matter[];
    /** What a moderator will see. */
    evidence: string;
    onsent: () => void;
    oncancel: () => void;
  }

  const { matters, evidence, onsent, oncancel }: Props = $props();
  const kinds = $derived(matters.map(({ about }) => about.kind));
  let kind = $state<Matter['about']['kind']>();
  const { about, quote } = $derived(matters.find(({ about }) => about.kind === kind) ?? matters[0]);
  let note = $state('');
  const sending = new Action({ inPlace: true });

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    const body = { ...about, note };
    if (await sending.run(() => call('POST /api/reports', { body }))) onsent();
  }
</script>

<form onsubmit={submit}>
  <Choice label={t.reportWhat} values={kinds} value={about.kind} onchoose={(chosen) => (kind = chosen)}>
    {#snippet face(each)}{t.kinds[each]}{/snippet}
  </Choice>
  {#if quote}<blockquote class="note"><bdi>{quote}</bdi></blockquote>{/if}
  <label>
    {t.note}
    <input type="text" bind:value={note} maxlength={NOTE_LETTERS} autocomplete="off" enterkeyhint="send" />
  </label>
  <small>{evidence}</small>
  {#if sending.problem}<p role="alert">{sending.problem}</p>{/if}
  <div>
    <Button kind="quiet" onclick={oncancel}>{common.cancel}</Button>
    <Button kind="gold" type="submit" disabled={sending.busy}>{t.send}</Button>
  </div>
</form>

<style>
  form,
  label {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
  }
  label {
    gap: 0.2rem;
    font-size: var(--font-size-90);
  }
  input {
    font-size: var(--font-size-100);
  }
  blockquote {
    margin: 2px;
    padding: 0.35rem 0.7rem;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--text-soft);
    line-height: 1.25;
  }
  p {
    color: var(--text-bad);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  div > :global(button) {
    flex: auto;
    padding-inline: 0.5rem;
  }
</style>
