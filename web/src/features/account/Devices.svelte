<!-- The devices that are this player, any other of which can be signed out. -->
<script lang="ts">
  import Bowser from 'bowser';
  import { dateText } from '../../i18n/dates';
  import { account as t } from '../../i18n/texts';
  import { call } from '../../net/api';
  import { read } from '../../net/read.svelte';
  import type { Device } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { toast } from '../../ui/toasts.svelte';

  const list = read('GET /api/me/devices');
  const ending = new Action({ changes: ['/api/me/devices'] });

  async function end({ id: device }: Device) {
    if (await ending.run(() => call('DELETE /api/me/devices/{device}', { device }), device))
      toast(t.deviceEnded);
  }

  function describe({ agent }: Device): { name: string; handheld: boolean } {
    if (!agent) return { name: t.unknownDevice, handheld: false };
    const { browser, os, platform } = Bowser.parse(agent);
    const name = [browser.name, os.name].filter(Boolean).join(' · ') || t.unknownDevice;
    return { name, handheld: platform.type === 'mobile' || platform.type === 'tablet' };
  }
</script>

<Loaded read={list} small>
  {#snippet children({ devices })}
    <ul aria-label={t.devices}>
      {#each devices.toSorted((a, b) => Number(b.current) - Number(a.current)) as device (device.id)}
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
  {/snippet}
</Loaded>

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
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
  @media (--cramped) {
    li {
      flex-wrap: wrap;
      justify-content: end;
      gap: 0.3rem;
      padding-inline: var(--gutter);
    }
    span {
      display: none;
    }
    div {
      flex-basis: 6rem;
    }
  }
</style>
