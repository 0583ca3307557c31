<script lang="ts">
  import { lobby as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  let asking = $state(false);
</script>

<Button kind="wood" round icon="key" aria-label={t.joinByCode} onclick={() => (asking = true)} />

{#if asking}
  <Lazy load={() => import('./CodeSheet.svelte')} floating>
    {#snippet children(CodeSheet)}<CodeSheet onclose={() => (asking = false)} />{/snippet}
  </Lazy>
{/if}
