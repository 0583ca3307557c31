<!-- Downloading and deleting all that is stored about the reader. Both work while banned. -->
<script lang="ts">
  import { account as t, history } from '../../i18n/texts';
  import { request } from '../../net/api';
  import { refusalText } from '../../net/refusals';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import Erase from './Erase.svelte';
  import { saveFile } from './files';

  const PATIENCE_SECONDS = 300;

  const { player }: { player: string } = $props();

  let erasing = $state(false);
  let busy = $state(false);

  /** A plain link would save a refusal, or half of the data, as if it were the file. */
  async function download() {
    if (busy) return;
    busy = true;
    try {
      const data = await request('GET', '/me/export', undefined, PATIENCE_SECONDS);
      saveFile(`pisti-${player}.json`, JSON.stringify(data, null, 2), 'application/json');
    } catch (error) {
      toast(refusalText(error));
    }
    busy = false;
  }
</script>

<div>
  <Button icon="download" onclick={download}>{busy ? t.wait : t.export}</Button>
  <Button kind="quiet" icon="close" onclick={() => (erasing = true)}>{history.erase}</Button>
</div>

{#if erasing}<Erase {player} onclose={() => (erasing = false)} />{/if}

<style>
  div {
    display: grid;
    gap: 0.8rem;
  }
</style>
