<!-- A group's people. A face opens that person's sheet. -->
<script lang="ts">
  import { groups as t } from '../../i18n/texts';
  import type { Group, Member } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import Face from '../../ui/figures/Face.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import { namingAmong } from '../../ui/figures/names';
  import { gradually } from '../../ui/gradually.svelte';
  import PersonButton from '../people/PersonButton.svelte';
  import { peopleAt } from './tables';

  const AT_FIRST = 12;
  const AT_A_PRESS = 120;

  const { members: all, group }: { members: Member[]; group: Group } = $props();
  const members = $derived(all.filter(({ role }) => role !== 'removed'));
  const naming = $derived(namingAmong(members.map(({ player }) => player)));
  const seated = $derived(new Set(peopleAt(group).map(({ id }) => id)));
  let wanted = $state(AT_FIRST);
  const drawn = gradually(() => Math.min(wanted, members.length), AT_FIRST);
</script>

<ul>
  {#each members.slice(0, Math.min(wanted, drawn.rows)) as { player, role } (player.id)}
    <li>
      <Face {player} here={seated.has(player.id)} />
      <Name {...naming(player)} />
      {#if role !== 'member'}<small>{t.roles[role]}</small>{/if}
      <PersonButton {player} />
    </li>
  {/each}
</ul>
{#if members.length > wanted}
  <p><Button kind="quiet" icon="down" onclick={() => (wanted += AT_A_PRESS)}>{t.moreMembers}</Button></p>
{/if}

<style>
  ul {
    --face-size: 3rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8rem 0.2rem;
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    width: 4.6rem;
    font-size: var(--font-size-85);
    font-weight: 700;
  }
  small {
    color: var(--brass-light);
    font-size: var(--font-size-75);
    line-height: 1.1;
  }
  p {
    margin-top: 0.8rem;
    font-size: var(--font-size-85);
    text-align: center;
  }
</style>
