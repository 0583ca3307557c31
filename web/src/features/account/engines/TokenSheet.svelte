<!-- Shows an engine's token, this once, and the command that takes it. -->
<script lang="ts">
  import { engines as t } from '../../../i18n/texts';
  import type { NewToken } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import { copyText } from '../../../ui/clipboard';
  import ShownOnce from '../ShownOnce.svelte';

  const { made, owner, onclose }: { made: NewToken; owner?: string; onclose: () => void } = $props();
  const command = `pisti connect ${location.origin} --engine "pisti engine"`;
</script>

<ShownOnce
  {owner}
  title={t.tokenOf({ name: made.player.name })}
  done={t.done}
  leaving={{ title: t.leaveTitle, why: t.leaveWhy, back: t.showToken }}
  {onclose}
>
  <div class="steps">
    <p>{t.once}</p>
    <code class="note" translate="no">{made.token}</code>
    <Button icon="copy" onclick={() => copyText(made.token)}>{t.copyToken}</Button>
    <p>{t.run}</p>
    <code class="plate" translate="no">{command}</code>
    <Button icon="copy" onclick={() => copyText(command)}>{t.copyCommand}</Button>
  </div>
</ShownOnce>

<style>
  .steps {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
    text-align: center;
  }
  code {
    padding: 0.6rem;
    font: 700 var(--font-size-90) / 1.35 var(--font-code);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
