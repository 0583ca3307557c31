<!-- The screen for an address. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import Page from '../features/frame/Page.svelte';
  import Lobby from '../features/lobby/Lobby.svelte';
  import { offline } from '../net/offline.svelte';
  import { sanctions } from '../net/sanctions.svelte';
  import { session } from '../net/session.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { type Route, routeOf } from './routes';

  const { path }: { path: string } = $props();
  const route = $derived(routeOf(path));
  const needsSite = $derived(!route?.despite?.includes('offline') && !(offline.on && route?.onDevice));
</script>

{#snippet lazily(load: Route['load'], id = '')}
  <Lazy {load}>
    {#snippet children(loaded)}
      {const Screen = $derived(loaded as Component<{ id: string }>)}
      <Screen {id} />
    {/snippet}
  </Lazy>
{/snippet}

{#if sanctions.ban && !route?.despite?.includes('ban')}
  <Page narrow>{@render lazily(() => import('./Banned.svelte'))}</Page>
{:else if needsSite && (session.offline || (!path && offline.cutOff))}
  {#if offline.on}
    <Page narrow>{@render lazily(() => import('./offline/Home.svelte'))}</Page>
  {:else}
    {@render lazily(() => import('./offline/Offline.svelte'))}
  {/if}
{:else if !path}
  <Lobby />
{:else if !route}
  {@render lazily(() => import('./NoPage.svelte'))}
{:else if route.frame}
  <Page narrow={route.frame === 'narrow'}>{@render lazily(route.load, route.id)}</Page>
{:else}
  {@render lazily(route.load, route.id)}
{/if}
