<!-- The place for a member's groups. Others never download what goes in it. -->
<script lang="ts">
  import type { Read } from '../../net/read.svelte';
  import type { OwnGroups } from '../../protocol';

  const { list }: { list: Read<OwnGroups> } = $props();
</script>

<div>
  {#await import('../groups/LobbyGroups.svelte') then { default: LobbyGroups }}
    {#if list.value}<LobbyGroups groups={list.value.groups} fresh={list.fresh} />{/if}
  {:catch}
    <!-- The menu leads to the same groups. -->
  {/await}
</div>

<style>
  /* As high as the greeting, whose place it takes in a quiet room. */
  div {
    --card-height: 4rem;
    min-height: var(--card-height);
    margin-top: 1rem;
  }
  @media (--short) {
    div {
      --card-height: 3.3rem;
      margin-top: 0.6rem;
    }
  }
  @media (--cramped) {
    div {
      --card-height: 7.3rem;
    }
  }
</style>
