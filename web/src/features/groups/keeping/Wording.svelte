<!-- A group's name and notice. -->
<script lang="ts">
  import { groups as t, setup } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { Group } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import Field from '../../../ui/Field.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import type { Draft } from './draft.svelte';

  const { group, draft }: { group: Group; draft: Draft } = $props();
  const id = $props.id();
  const saving = new Action({
    inPlace: true,
    changes: ['/api/groups', '/api/me/groups'],
    words: () => ({ name_too_long: t.nameTooLong, chat_too_long: t.noticeTooLong, muted: t.muted }),
  });

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const body = $state.snapshot(draft.typed);
    if (!(await saving.run(() => call('PATCH /api/groups/{group}', { group: group.id, body })))) return;
    draft.noteSaved(body);
    toast(t.saved);
  }
</script>

<form onsubmit={save}>
  <Field
    label={t.name}
    value={draft.typed.name ?? group.name}
    autocomplete="off"
    autocapitalize="sentences"
    oninput={({ currentTarget }) => draft.type({ name: currentTarget.value })}
  />
  <div>
    <label for={id}>{t.notice}</label>
    <textarea
      {id}
      rows="3"
      placeholder={t.noticeHint}
      bind:value={() => draft.typed.notice ?? group.notice?.text ?? '', (notice) => draft.type({ notice })}
    ></textarea>
  </div>
  {#if saving.problem}<p role="alert">{saving.problem}</p>{/if}
  <Button kind="gold" type="submit">{setup.save}</Button>
</form>

<style>
  form,
  div {
    display: grid;
    grid-template-columns: 100%;
  }
  form {
    gap: 0.6rem;
    margin-bottom: 0.6rem;
  }
  label {
    color: var(--brass-light);
    font: 700 var(--font-size-100) / 1.6 var(--font-display);
  }
  textarea {
    margin-top: 0.2rem;
    padding: 0.5rem 14px;
    border: 1px solid var(--line);
    border-radius: var(--radius-field);
    background: var(--well);
    box-shadow: inset 0 2px 6px var(--shade-50);
    color: var(--text);
    font: inherit;
    resize: none;
  }
  p {
    color: var(--text-bad);
    font-weight: 700;
  }
</style>
