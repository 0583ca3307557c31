<!-- Shows a recovery code, this once. -->
<script lang="ts">
  import { account as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard';
  import { saveFile, savesFiles } from './files';
  import ShownOnce from './ShownOnce.svelte';

  interface Props {
    player: string;
    username: string;
    code: string;
    onclose: () => void;
  }

  const { player, username, code, onclose }: Props = $props();

  let downloaded = $state('');

  function download() {
    const file = `pisti-${username}.txt`;
    if (savesFiles())
      saveFile(file, t.codeFile({ site: location.origin, username, code }), 'text/plain;charset=utf-8');
    downloaded = savesFiles() ? t.lookForFile({ file }) : t.codeNotSaved;
  }
</script>

<ShownOnce
  owner={player}
  title={t.codeTitle}
  done={t.saved}
  leaving={{ title: t.leaveTitle, why: t.leaveWhy, back: t.showCode }}
  {onclose}
>
  <p>{t.codeWhy}</p>
  <div class="note"><code translate="no">{code}</code></div>
  <div class="ways">
    <Button icon="copy" onclick={() => copyText(code)}>{t.copy}</Button>
    <Button icon="download" onclick={download}>{t.download}</Button>
  </div>
  <div role="status">
    {#if downloaded}<p class="file" {@attach (line) => line.scrollIntoView({ block: 'nearest' })}>
        {downloaded}
      </p>{/if}
  </div>
  <p class="warning">{t.codeWarning}</p>
</ShownOnce>

<style>
  p {
    text-align: center;
  }
  .note {
    margin: 0.9rem 2px;
    padding: 0.7rem 0;
  }
  /* Three groups to a line. */
  code {
    display: block;
    width: 16ch;
    max-width: 100%;
    margin: auto;
    font: 700 clamp(var(--font-size-130), 6.6vw, var(--font-size-190)) / 1.35 var(--font-code);
    user-select: all;
  }
  .ways {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.7rem;
  }
  .file {
    margin-top: 0.9rem;
    overflow-wrap: anywhere;
  }
  .warning {
    margin-top: 0.9rem;
    color: var(--text-bad);
    font-weight: 700;
  }
  @media (--cramped) {
    code {
      font-size: var(--font-size-100);
    }
    .ways {
      grid-template-columns: 100%;
    }
  }
</style>
