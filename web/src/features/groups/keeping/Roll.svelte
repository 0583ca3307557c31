<!-- The members, for a keeper. In a large group one is found by name. -->
<script lang="ts">
  import { groups as t } from '../../../i18n/texts';
  import type { Group, Member } from '../../../protocol';
  import Field from '../../../ui/Field.svelte';
  import { answersTo, namingAmong } from '../../../ui/figures/names';
  import RollLine from './RollLine.svelte';

  const MOST_SHOWN = 12;

  const { group, members }: { group: Group; members: Member[] } = $props();
  const naming = $derived(namingAmong(members.map(({ player }) => player)));
  let sought = $state('');
  let chosen = $state<string>();
  const found = $derived(members.filter(({ player }) => answersTo(player, sought)));
  // Whoever is being dealt with stays in sight, though their new role moves them down the list.
  const shown = $derived(found.filter(({ player }, index) => index < MOST_SHOWN || player.id === chosen));
</script>

{#if members.length > MOST_SHOWN || sought}
  <Field label={t.find} required={false} oninput={({ currentTarget }) => (sought = currentTarget.value)}>
    <span role="status">{t.shownOf({ shown: shown.length, count: members.length })}</span>
  </Field>
{/if}
<ul>
  {#each shown as member (member.player.id)}
    {const { id } = $derived(member.player)}
    <RollLine
      {group}
      {member}
      name={naming(member.player)}
      open={chosen === id}
      ontoggle={() => (chosen = chosen === id ? undefined : id)}
    />
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: 100%;
  }
</style>
