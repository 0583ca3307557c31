<!-- One member, who unfolds into what this keeper can do about them. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { common, groups as t } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import type { Group, Member } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import Button from '../../../ui/Button.svelte';
  import { isolated, type ShownName } from '../../../ui/figures/chairs';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import { actsOn, type MemberAct, ROLE_AFTER } from '../powers';
  import ReplaceLink from './ReplaceLink.svelte';

  interface Props {
    group: Group;
    member: Member;
    name: ShownName;
    open: boolean;
    ontoggle: () => void;
  }

  const { group, member, name, open, ontoggle }: Props = $props();
  const { player, role } = $derived(member);
  const acts = $derived(actsOn(role, group.role));
  const named = $derived({ name: isolated(name.name) + name.tag });
  const acting = new Action({ changes: ['/api/groups'] });
  let asking = $state<'remove' | 'handOn'>();
  let line = $state<HTMLElement>();

  /** The button that had the focus has gone. */
  async function stopAsking() {
    asking = undefined;
    await tick();
    line?.focus();
  }

  async function act(kind: MemberAct) {
    const given = { group: group.id, player: player.id, body: { role: ROLE_AFTER[kind] } };
    if (!(await acting.run(() => call('PUT /api/groups/{group}/members/{player}', given)))) return;
    toast(t.done[kind](named));
    await stopAsking();
  }

  function press(kind: MemberAct, event: MouseEvent) {
    // Each press puts another button under the finger.
    if (event.detail > 1) return;
    if (!asking && (kind === 'remove' || kind === 'handOn')) asking = kind;
    else void act(kind);
  }
</script>

{#snippet who()}
  <Face {player} />
  <span class="words">
    <b><Name {...name} /></b>
    {#if role !== 'member'}<small>{t.roles[role]}</small>{/if}
  </span>
{/snippet}

<li class={role}>
  {#if acts.length}
    <button class="who" aria-expanded={open} onclick={ontoggle} bind:this={line}>
      {@render who()}<Icon name="down" />
    </button>
  {:else}
    <div class="who" tabindex="-1" bind:this={line}>{@render who()}</div>
  {/if}
  {#if open && acts.length}
    <div class="acts">
      {#if asking && acts.includes(asking)}
        {const kind = $derived(asking)}
        <p role="alert">{t.sure[kind](named)}</p>
        <Button kind="quiet" onclick={stopAsking}>{common.cancel}</Button>
        <Button kind="danger" onclick={(event) => press(kind, event)} {@attach (button) => button.focus()}>
          {t.acts[kind]}
        </Button>
      {:else}
        {#each acts as kind (kind)}
          <Button kind="quiet" onclick={(event) => press(kind, event)}>{t.acts[kind]}</Button>
        {/each}
        {#if role === 'removed'}<ReplaceLink group={group.id} why={t.replaceAfter} />{/if}
      {/if}
    </div>
  {/if}
</li>

<style>
  li:not(:last-child) {
    border-bottom: 1px solid var(--line-faint);
  }
  .who {
    --face-size: 2.2rem;
    display: flex;
    align-items: center;
    gap: calc(0.6 * var(--gutter));
    width: 100%;
    min-height: 3.2rem;
    border-radius: var(--radius-row);
    text-align: start;
  }
  [aria-expanded='true'] > :global(svg) {
    rotate: 180deg;
  }
  .words {
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    min-width: 0;
    line-height: 1.2;
  }
  small {
    color: var(--brass-light);
  }
  .removed small {
    color: var(--text-bad);
  }
  .acts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    padding-bottom: 0.8rem;
    font-size: var(--font-size-90);
  }
  .acts > :global(*) {
    flex: auto;
    min-width: 0;
  }
  .acts > :global(button) {
    padding-inline: 0.6rem;
  }
  .acts > p {
    flex-basis: 100%;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
