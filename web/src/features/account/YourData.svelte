<!-- Downloading and deleting all that is stored about the reader. Both work while banned. -->
<script lang="ts">
  import { account as t, history } from '../../i18n/texts';
  import { call } from '../../net/api';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import Erase from './Erase.svelte';
  import { saveFile, savesFiles } from './files';

  const PATIENCE_SECONDS = 300;

  const { player }: { player: string } = $props();

  let erasing = $state(false);
  const downloading = new Action();

  /** A plain link would save a refusal, or half of the data, as if it were the file. */
  function download() {
    if (!savesFiles()) return toast(t.dataNotSaved);
    void downloading.run(async () => {
      // eslint-disable-next-line no-restricted-syntax -- it goes to a file, and no screen shows it
      const data = await call('GET /api/me/export', {}, PATIENCE_SECONDS);
      saveFile(`pisti-${data.id}.json`, JSON.stringify(data, null, 2), 'application/json');
    });
  }
</script>

<div>
  <Button icon="download" onclick={download}>{downloading.busy ? t.wait : t.export}</Button>
  <Button kind="quiet" icon="close" onclick={() => (erasing = true)}>{history.erase}</Button>
</div>

{#if erasing}<Erase {player} onclose={() => (erasing = false)} />{/if}

<style>
  div {
    display: grid;
    gap: 0.8rem;
  }
</style>
