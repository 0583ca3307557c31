<!-- An account's engines: making one, its token, and deleting it. -->
<script lang="ts">
  import { common, engines as t, personSheet as people } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import { outdate, read } from '../../../net/read.svelte';
  import { session } from '../../../net/session.svelte';
  import type { NewToken, Player } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { nameAmong } from '../../../ui/figures/chairs';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import Loaded from '../../../ui/Loaded.svelte';
  import Form from '../../forms/Form.svelte';
  import { showApart } from '../apart';
  import TokenSheet from './TokenSheet.svelte';

  type Order = keyof typeof t.sure;

  // Engines come and go unannounced.
  const own = read('GET /api/me/engines', { everyMs: 5000 });
  const ordering = new Action({ changes: ['/api/me/engines'] });
  let naming = $state(false);
  let asking = $state.raw<{ order: Order; engine: Player } | null>(null);

  async function showToken(request: Promise<NewToken>) {
    const owner = session.player?.id;
    showApart(TokenSheet, { made: await request, owner });
  }

  async function make(username: string) {
    await showToken(call('POST /api/me/engines', { body: { username } }));
    naming = false;
    await outdate('/api/me/engines');
  }

  function carryOut(order: Order, { id: engine }: Player) {
    asking = null;
    void ordering.run(() => {
      if (order === 'replace') return showToken(call('POST /api/me/engines/{engine}/token', { engine }));
      return call(
        order === 'revoke' ? 'DELETE /api/me/engines/{engine}/token' : 'DELETE /api/me/engines/{engine}',
        { engine },
      );
    }, order + engine);
  }
</script>

{#snippet button(order: Order, engine: Player, harmless = false)}
  <Button
    kind="quiet"
    aria-label={people.to({ action: t.orders[order], name: engine.name })}
    onclick={() => (harmless ? carryOut(order, engine) : (asking = { order, engine }))}
  >
    {t.orders[order]}
  </Button>
{/snippet}

<section>
  <Loaded read={own} small>
    {#snippet children({ engines, most })}
      {#if engines.length}
        <ul aria-label={t.title}>
          {#each engines as { player, state, has_token } (player.id)}
            <li class="plate">
              <a href="/p/{player.id}">
                <Face {player} here={state !== 'away'} />
                <span>
                  <b><Name {...nameAmong(player, [])} /></b>
                  <small>{has_token ? t.states[state] : t.noToken}</small>
                </span>
              </a>
              <div>
                {@render button('replace', player, !has_token)}
                {#if has_token}{@render button('revoke', player)}{/if}
                {@render button('delete', player)}
              </div>
            </li>
          {/each}
        </ul>
      {:else}
        <p>{t.intro}</p>
      {/if}
      {#if engines.length < most}
        <Button icon="robot" onclick={() => (naming = true)}>{t.make}</Button>
      {:else}
        <p>{t.most({ most })}</p>
      {/if}
    {/snippet}
  </Loaded>
</section>

{#if naming}
  <Dialog title={t.make} holdsEdits onclose={() => (naming = false)}>
    <Form why={t.makeWhy} action={t.make} onsend={(typed) => make(typed('engine'))}>
      <Field label={t.name} name="engine" autocomplete="off" />
    </Form>
  </Dialog>
{:else if asking}
  {const { order, engine } = $derived(asking)}
  <Dialog title={people.to({ action: t.orders[order], name: engine.name })} onclose={() => (asking = null)}>
    <p>{t.sure[order]}</p>
    {#snippet footer()}
      <Button onclick={() => (asking = null)}>{common.cancel}</Button>
      <Button kind="danger" onclick={() => carryOut(order, engine)}>{t.orders[order]}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section,
  ul,
  li {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.6rem;
  }
  li {
    padding: 0.6rem 0.7rem;
  }
  p {
    text-align: center;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    color: inherit;
    text-decoration: none;
  }
  span {
    display: grid;
    grid-template-columns: 100%;
    min-width: 0;
    line-height: 1.25;
  }
  small {
    color: var(--text-soft);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    font-size: var(--font-size-90);
  }
  div > :global(button) {
    flex: auto;
    padding-inline: 0.6rem;
  }
  @media (--cramped) {
    li {
      padding-inline: var(--gutter);
    }
    a {
      flex-wrap: wrap;
      gap: 0.3rem;
    }
  }
</style>
