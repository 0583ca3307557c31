<script lang="ts">
  import { BACK_PICTURES } from '../cards/backs';
  import Paper from '../cards/Paper.svelte';
  import { language, languageNames } from '../i18n';
  import DeckSample from './DeckSample.svelte';
  import Picker from './Picker.svelte';
  import { FELTS, preferences } from './preferences.svelte';
  import SoundSettings from './SoundSettings.svelte';
  import { t } from './texts';
</script>

<div class="options">
  <Picker legend={t.deck} names={t.decks} bind:value={preferences.deck}>
    {#snippet picture(deck)}<DeckSample {deck} />{/snippet}
  </Picker>
  <Picker legend={t.back} names={t.backs} bind:value={preferences.back}>
    {#snippet picture(back)}
      <span class="back"><Paper><img src={BACK_PICTURES[back]} alt="" /></Paper></span>
    {/snippet}
  </Picker>
  <Picker legend={t.felt} names={t.felts} bind:value={preferences.felt}>
    {#snippet picture(felt)}
      {const { light, mid, dark } = $derived(FELTS[felt])}
      <span class="felt" style:background="radial-gradient({light}, {mid} 45%, {dark})"></span>
    {/snippet}
  </Picker>
  <SoundSettings />
  <Picker legend={t.language} names={languageNames} bind:value={language.current} />
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr));
    gap: 0.9rem 2rem;
  }
  .options :global(.rule) {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: 100%;
    margin-bottom: 0.5rem;
    padding: 0;
    font: 700 1.1rem/1.2 var(--font-display);
  }
  .options :global(.rule::after) {
    content: '';
    flex: 1;
    height: 1px;
    background: linear-gradient(90deg, var(--line), transparent);
  }
  .back {
    width: 66%;
    max-width: 4.5rem;
  }
  .felt {
    width: 2.25rem;
    height: 2.25rem;
    margin: 4px;
    border-radius: 50%;
    box-shadow:
      0 0 0 1px var(--brass),
      0 0 0 5px var(--walnut-light);
  }
</style>
