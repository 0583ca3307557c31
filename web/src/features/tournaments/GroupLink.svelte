<!-- The way back to the group whose tournament this is. Only its members learn its name. -->
<script lang="ts">
  import { seasons as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import { session } from '../../net/session.svelte';
  import { isolated } from '../../ui/figures/chairs';
  import Fitted from '../../ui/Fitted.svelte';
  import Icon from '../../ui/Icon.svelte';

  const { id }: { id: string } = $props();
  const own = read('GET /api/me/groups', { when: () => session.player });
  const name = $derived(own.value?.groups.find((group) => group.id === id)?.name);
</script>

{#if name}
  <p>
    <a class="link" href="/g/{id}" aria-label={t.toGroup({ name: isolated(name) })}>
      <Icon name="people" /><Fitted text={name} />
    </a>
  </p>
{/if}

<style>
  p {
    margin: -0.7rem 0 0.4rem;
    text-align: center;
  }
  a {
    max-width: 100%;
  }
</style>
