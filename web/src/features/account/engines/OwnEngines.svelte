<!-- An account's engines: making one, its token, and deleting it. -->
<script lang="ts">
  import { common, engines as t, personSheet as people } from '../../../i18n/texts';
  import { api } from '../../../net/enginesApi';
  import { refusalText } from '../../../net/refusals';
  import type { NewToken, Player } from '../../../protocol';
  import { Polled } from '../../../state/polled.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import { nameAmong } from '../../../ui/figures/chairs';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import Form from '../../forms/Form.svelte';
  import TokenSheet from './TokenSheet.svelte';

  type Order = keyof typeof t.sure;

  const own = new Polled(api.own);
  let naming = $state(false);
  let asking = $state.raw<{ order: Order; engine: Player } | null>(null);
  let made = $state.raw<NewToken | null>(null);

  async function make(username: string) {
    made = await api.make(username);
    naming = false;
    await own.refresh();
  }

  async function carryOut(order: Order, { id }: Player) {
    asking = null;
    try {
      if (order === 'replace') made = await api.replaceToken(id);
      else await (order === 'revoke' ? api.revokeToken : api.delete)(id);
    } catch (error) {
      toast(refusalText(error));
    }
    await own.refresh();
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
  {#if own.now}
    {const { engines, most } = $derived(own.now)}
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
  {:else}
    <p>{own.failure ? refusalText(own.failure) : common.loading}</p>
  {/if}
</section>

{#if made}
  <TokenSheet {made} onclose={() => (made = null)} />
{:else if naming}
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
</style>
