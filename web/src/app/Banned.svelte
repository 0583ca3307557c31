<!-- In place of every screen but the privacy page. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import SignOut from '../features/account/SignOut.svelte';
  import YourData from '../features/account/YourData.svelte';
  import PrivacyLink from '../features/help/PrivacyLink.svelte';
  import Contact from '../features/privacy/Contact.svelte';
  import { siteFacts } from '../features/privacy/facts';
  import { timeLeft } from '../features/sanctions/durations';
  import Reason from '../features/sanctions/Reason.svelte';
  import { sanctions as t } from '../i18n/texts';
  import { sanctions } from '../net/sanctions.svelte';
  import { me } from '../state/me.svelte';
  import TeaMaker from '../ui/figures/TeaMaker.svelte';
  import LanguageChoice from '../ui/LanguageChoice.svelte';
  import { closeLayers } from '../ui/navigation/layers.svelte';

  const facts = siteFacts();

  // A sheet that was open would hide this.
  onMount(() => closeLayers());
</script>

<div class="banned">
  <span><TeaMaker /></span>
  <h1>{sanctions.ban?.network ? t.networkBanned : t.banned}</h1>
  {#if sanctions.ban?.network}<p>{t.networkShared}</p>{/if}
  {#if sanctions.ban}<p class="note" role="alert">
      <Reason reason={sanctions.ban.reason} />
      <strong>{t.left({ time: timeLeft(sanctions.ban.until) })}</strong>
    </p>{/if}
  <p>{t.comesBack}</p>
  {#if facts.value?.contact}<p>{t.mistake} <Contact contact={facts.value.contact} /></p>{/if}
  {#if me.value?.username}<SignOut player={me.value.player.id} />{/if}
  {#if me.value}<YourData player={me.value.player.id} />{/if}
  <PrivacyLink />
  <LanguageChoice />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
    text-align: center;
  }
  span {
    justify-self: center;
    width: 4.5rem;
  }
  h1 {
    font-size: var(--font-size-170);
    text-wrap: balance;
  }
  .note {
    padding: 0.7rem 1rem;
  }
  strong {
    font: 700 var(--font-size-150) / 1.3 var(--font-display);
  }
</style>
