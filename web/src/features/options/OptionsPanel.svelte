<script lang="ts">
  import { options as t } from '../../i18n/texts';
  import { FELTS, preferences } from '../../state/preferences.svelte';
  import { BACK_PICTURES } from '../../ui/cards/backs';
  import { BACKS, DECKS } from '../../ui/cards/look.svelte';
  import Paper from '../../ui/cards/Paper.svelte';
  import Choice from '../../ui/Choice.svelte';
  import LanguageChoice from '../../ui/LanguageChoice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import OfflineSwitch from '../offline/OfflineSwitch.svelte';
  import { canPlayOffline } from '../offline/possible';
  import AlertSettings from './AlertSettings.svelte';
  import DeckSample from './DeckSample.svelte';
  import SoundSettings from './SoundSettings.svelte';
</script>

<div class="options">
  <div class="large-text">
    <Switch
      icon="text"
      label={t.largeText}
      on={preferences.largeText}
      onclick={() => (preferences.largeText = !preferences.largeText)}
    />
  </div>
  <Choice
    pictures
    label={t.deck}
    values={DECKS}
    value={preferences.deck}
    onchoose={(deck) => (preferences.deck = deck)}
  >
    {#snippet face(deck)}<DeckSample {deck} /><small>{t.decks[deck]}</small>{/snippet}
  </Choice>
  <Choice
    pictures
    label={t.back}
    values={BACKS}
    value={preferences.back}
    onchoose={(back) => (preferences.back = back)}
  >
    {#snippet face(back)}
      <span class="back"><Paper><img src={BACK_PICTURES[back]} alt="" /></Paper></span>
      <small>{t.backs[back]}</small>
    {/snippet}
  </Choice>
  <Choice
    pictures
    label={t.felt}
    values={FELTS}
    value={preferences.felt}
    onchoose={(felt) => (preferences.felt = felt)}
  >
    {#snippet face(felt)}
      <span class="felt" data-felt={felt}></span>
      <small>{t.felts[felt]}</small>
    {/snippet}
  </Choice>
  <SoundSettings />
  <LanguageChoice />
  <AlertSettings />
  {#if canPlayOffline}<OfflineSwitch />{/if}
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: 0.9rem 2rem;
  }
  /* First, and large already, for those who need it. */
  .large-text {
    grid-column: 1 / -1;
    max-width: 21rem;
    font-size: var(--font-size-125);
  }
  small {
    font-size: var(--font-size-78);
    white-space: nowrap;
  }
  .back {
    width: 65%;
    max-width: 4.55rem;
  }
  .felt {
    width: 2.25rem;
    height: 2.25rem;
    margin: 0.4rem 0;
    border-radius: 50%;
    background: radial-gradient(var(--felt-light), var(--felt) 45%, var(--felt-dark));
    box-shadow:
      0 0 0 1px var(--brass),
      0 0 0 5px var(--walnut-light);
  }
</style>
