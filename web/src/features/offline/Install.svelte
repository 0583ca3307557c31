<!-- How turning the switch on is going. -->
<script lang="ts">
  import { offline as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import Progress from './Progress.svelte';
  import './running.svelte';
  import { offlineSwitch } from './switch.svelte';

  const { progress, problem } = $derived(offlineSwitch);
</script>

{#if progress !== undefined}<Progress share={progress} label={t.title} />{/if}
<p role="alert">{problem ? t.problems[problem] : ''}</p>
{#if problem === 'interrupted'}<Button icon="again" onclick={() => offlineSwitch.update()}>
    {t.goOn}
  </Button>{/if}

<style>
  p:not(:empty) {
    margin-block: 0.5rem;
    font-weight: 700;
  }
</style>
