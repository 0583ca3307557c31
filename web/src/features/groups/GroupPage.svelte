<script lang="ts">
  import { read } from '../../net/read.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import { route } from '../../ui/navigation/router.svelte';
  import GroupSeasons from '../scores/GroupSeasons.svelte';
  import GroupYazboz from '../scores/GroupYazboz.svelte';

  const { id }: { id: string } = $props();
  const linkKey = $derived(/^[0-9a-f]{32}$/.test(route.hash) ? route.hash : null);
  const shown = read('GET /api/groups/{group}', { given: () => ({ group: id, 'Pisti-Key': linkKey }) });
</script>

<Loaded read={shown}>
  {#snippet children(group)}
    <h1><bdi>{group.name}</bdi></h1>
    <GroupYazboz {group} {linkKey} />
    <GroupSeasons {group} {linkKey} />
  {/snippet}
</Loaded>
