<!-- The devices that are this player, any other of which can be signed out. -->
<script lang="ts">
  import Bowser from 'bowser';
  import { dateText } from '../../i18n/dates';
  import { account as t, common } from '../../i18n/texts';
  import { request } from '../../net/api';
  import { refusalText } from '../../net/refusals';
  import type { Device, Devices } from '../../protocol';
  import { me } from '../../state/me.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { toast } from '../../ui/toasts.svelte';

  let devices = $state.raw<Device[] | null>(null);
  let problem = $state('');
  let visibility = $state(document.visibilityState);
  let asked = 0;

  async function ask(method: string, path: string): Promise<void> {
    const turn = ++asked;
    const answer = await request<Devices>(method, path);
    if (turn !== asked) return;
    devices = answer.devices.sort((a, b) => Number(b.current) - Number(a.current));
    problem = '';
  }

  const list = () => ask('GET', '/me/devices').catch((error) => (problem = refusalText(error)));

  const end = ({ id }: Device) =>
    ask('DELETE', `/me/devices/${id}`).then(
      () => toast(t.deviceEnded),
      (error) => toast(refusalText(error)),
    );

  function describe({ agent }: Device): { name: string; handheld: boolean } {
    if (!agent) return { name: t.unknownDevice, handheld: false };
    const { browser, os, platform } = Bowser.parse(agent);
    const name = [browser.name, os.name].filter(Boolean).join(' · ') || t.unknownDevice;
    return { name, handheld: platform.type === 'mobile' || platform.type === 'tablet' };
  }

  // Again after each change to the account, and on coming back to the tab.
  $effect(() => {
    if (me.now && visibility === 'visible') void list();
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#if problem}
  <p role="alert">{problem} <Button onclick={list}>{t.retry}</Button></p>
{:else if devices}
  <ul aria-label={t.devices}>
    {#each devices as device (device.id)}
      {const { name, handheld } = $derived(describe(device))}
      <li class="plate">
        <span><Icon name={handheld ? 'phone' : 'laptop'} /></span>
        <div>
          <b>{name}</b>
          <small class={{ current: device.current }}>
            {device.current ? t.thisDevice : t.lastSeen({ when: dateText(device.seen) })}
          </small>
        </div>
        {#if !device.current}
          <Button
            kind="danger"
            round
            icon="door"
            aria-label={t.endDevice({ name })}
            onclick={() => end(device)}
          />
        {/if}
      </li>
    {/each}
  </ul>
{:else}
  <p>{common.loading}</p>
{/if}

<style>
  ul,
  p {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
    padding: 0;
  }
  p {
    text-align: center;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    min-height: 3.9rem;
    padding: 0.5rem 0.7rem;
  }
  span {
    color: var(--brass-light);
    font-size: var(--font-size-140);
  }
  div {
    display: grid;
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--text-soft);
  }
  .current {
    color: var(--text-good);
  }
</style>
