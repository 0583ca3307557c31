<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { account as t, engines } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import { me } from '../../state/me.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import Devices from './Devices.svelte';
  import OwnEngines from './engines/OwnEngines.svelte';
  import Entrance from './Entrance.svelte';
  import GuestOffer from './GuestOffer.svelte';
  import Keys from './Keys.svelte';
  import MemberCard from './MemberCard.svelte';
  import SignOut from './SignOut.svelte';
  import YourData from './YourData.svelte';
</script>

<h1>{t.title}</h1>

<Loaded read={me}>
  {#snippet children({ player, username, guest })}
    <MemberCard player={session.player ?? player} {username} />
    {#if guest}<GuestOffer offer={guest} />{/if}
    {#if username}<Keys player={player.id} {username} />{:else}<Entrance />{/if}
    <h2 class="divider">{t.devices}</h2>
    <Devices />
    <h2 class="divider">{engines.title}</h2>
    {#if username}<OwnEngines />{:else}<p>{engines.needsAccount}</p>{/if}
    <h2 class="divider">{t.data}</h2>
    <YourData player={player.id} />
  {/snippet}
  {#snippet otherwise()}
    {#if session.player && session.account}<SignOut player={session.player.id} />{/if}
  {/snippet}
</Loaded>

<style>
  h1 {
    margin-bottom: 0.8rem;
    font-size: var(--font-size-200);
    text-align: center;
  }
  p {
    text-align: center;
  }
</style>
