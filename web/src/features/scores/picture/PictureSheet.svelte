<!-- Shows the picture before it is sent. A browser shares only straight after a press, which drawing could outlast. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { common, seasons as t } from '../../../i18n/texts';
  import { session } from '../../../net/session.svelte';
  import type { Group, Season } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { saveFile, savesFiles } from '../../account/files';
  import { drawSeason } from './drawing';

  const { group, season, onclose }: { group: Group; season: Season; onclose: () => void } = $props();
  let picture = $state.raw<{ file: File; address: string }>();
  let failed = $state(false);
  const shares = $derived(!!picture && !!navigator.canShare?.({ files: [picture.file] }));

  async function draw() {
    const canvas = await drawSeason(group, season, session.player?.id);
    // The site's policy lets an image come from `data:`, and not from `blob:`.
    const address = canvas.toDataURL();
    const bytes = Uint8Array.from(atob(address.split(',')[1]), (letter) => letter.charCodeAt(0));
    picture = {
      file: new File([bytes], `pisti-season-${season.number}.png`, { type: 'image/png' }),
      address,
    };
  }

  const save = (file: File) => saveFile(file.name, file, file.type);

  function share(file: File) {
    // The first is the reader closing their phone's sheet, and the second a double press.
    const harmless = ['AbortError', 'InvalidStateError'];
    navigator.share({ files: [file] }).catch(({ name }) => harmless.includes(name) || save(file));
  }

  untrack(draw).catch(() => (failed = true));
</script>

<Dialog title={t.picture} {onclose}>
  {#if picture}
    <img src={picture.address} alt={t.pictureOf({ number: season.number })} />
  {:else}
    <p role="status">{failed ? t.notDrawn : common.loading}</p>
  {/if}
  {#snippet footer()}
    {#if picture}
      {const { file } = $derived(picture)}
      {#if shares}<Button kind="gold" icon="share" onclick={() => share(file)}>{t.share}</Button>{/if}
      {#if savesFiles()}
        <Button kind={shares ? 'quiet' : 'gold'} icon="download" onclick={() => save(file)}>
          {t.download}
        </Button>
      {:else if !shares}
        <p>{t.holdToSave}</p>
      {/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  img {
    display: block;
    width: 100%;
    border-radius: var(--radius-small);
    box-shadow: 0 0 0 1px var(--line);
  }
  p {
    text-align: center;
  }
</style>
