<!-- Chooses the name and the portrait that others see. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { nameAndPortrait as t } from '../../i18n/texts';
  import { changeProfile } from '../../net/identity';
  import type { Player } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import { me } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import { choiceOf, FEATURES, portraitFrom, PORTRAITS, withChoice } from '../../ui/figures/portraits';
  import Seal from '../../ui/figures/Seal.svelte';

  const { player, ondone }: { player: Player; ondone: () => void } = $props();
  const first = untrack(() => ({ name: player.name, portrait: player.portrait ?? portraitFrom(player.id) }));
  let name = $state(first.name);
  let portrait = $state(first.portrait);
  const saving = new Action({ inPlace: true });

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const changes = {
      ...(name !== first.name && { name }),
      ...(portrait !== first.portrait && { portrait }),
    };
    if (Object.keys(changes).length && !(await saving.run(() => changeProfile(changes)))) return;
    if (saving.onShow) ondone();
  }
</script>

<form onsubmit={save}>
  <div class="mirror">
    <span><Medallion><Person id={player.id} {portrait} /></Medallion></span>
    <label>
      {t.name}
      <input
        type="text"
        bind:value={name}
        autocomplete="off"
        spellcheck="false"
        required
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
  </div>
  {#if me.value?.username}<small><Seal /> {t.seal({ username: me.value.username })}</small>{/if}
  {#if saving.problem}<p role="alert">{saving.problem}</p>{/if}
  {#each ['look', 'skin', 'hair', 'coat'] as const as feature (feature)}
    <div role="radiogroup" aria-label={t.features[feature]}>
      {#each FEATURES[feature] as value, choice (value)}
        {const tried = $derived(withChoice(portrait, feature, choice))}
        <label class={['choice', feature]} title={t.features[feature]}>
          <input
            type="radio"
            name={feature}
            aria-label="{t.features[feature]} {choice + 1}"
            checked={choiceOf(portrait, feature) === choice}
            onchange={() => (portrait = tried)}
          />
          <span><Person id={player.id} portrait={tried} /></span>
        </label>
      {/each}
    </div>
  {/each}
  <div class="actions">
    <Button
      round
      icon="dice"
      aria-label={t.shuffle}
      onclick={() => (portrait = Math.floor(Math.random() * PORTRAITS))}
    />
    <Button kind="gold" large type="submit">{t.save}</Button>
  </div>
</form>

<style>
  form {
    display: grid;
    gap: 0.3rem;
  }
  .mirror {
    display: grid;
    grid-template-columns: clamp(4.5rem, 13dvh, 6.5rem) minmax(0, 1fr);
    align-items: center;
    gap: 0.7rem;
    margin-bottom: 0.2rem;
    font-size: var(--font-size-85);
  }
  input[type='text'] {
    width: 100%;
    font: 700 var(--font-size-125) var(--font-display);
  }
  p {
    color: var(--text-bad);
    text-align: center;
  }
  small {
    color: var(--text-soft);
    line-height: 1.25;
  }
  [role='radiogroup'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    border-radius: var(--radius-button);
    background: var(--well);
  }
  .choice {
    position: relative;
    width: clamp(var(--touch-fixed), 11.5vw, 3.7rem);
    aspect-ratio: 1;
  }
  .choice span {
    position: absolute;
    inset: 4px;
    overflow: hidden;
    border-radius: 50%;
    background: var(--glass-person);
  }
  /* Each row looks closely at what it changes. */
  .skin :global(svg) {
    transform: scale(2.3) translateY(3%);
  }
  .hair :global(svg) {
    transform: scale(1.7) translateY(14%);
  }
  .coat :global(svg) {
    transform: scale(1.5) translateY(-20%);
  }
  :checked + span {
    box-shadow: 0 0 0 3px var(--brass-light);
  }
  :focus-visible + span {
    outline: 3px solid var(--white);
    outline-offset: 3px;
  }
  /* Seven do not fit in a row, so they stand four and three. */
  @media (--tiny) {
    .look {
      margin-inline: 6px;
    }
  }
  .actions {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.7rem;
    margin-top: 0.3rem;
  }
  @media (--cramped) {
    .mirror {
      grid-template-columns: 100%;
      gap: 0.3rem;
    }
    .mirror > span {
      justify-self: center;
      width: 4.5rem;
    }
  }
</style>
