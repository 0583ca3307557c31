<!-- A moderator's part of the person sheet, for acting without a report. -->
<script lang="ts">
  import { lineText } from '../../i18n/chat';
  import { moderation as t } from '../../i18n/texts';
  import type { Subject } from '../../state/personSheet.svelte';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { attempt } from './acts';
  import Measures from './Measures.svelte';

  const { subject, ondone }: { subject: Subject; ondone: () => void } = $props();
  const { player, room, line } = $derived(subject);

  let busy = $state(false);

  async function remove(id: string) {
    busy = true;
    if (await attempt({ kind: 'remove_line', player: player.id, room, line: id })) {
      toast(t.lineRemoved);
      ondone();
    }
    busy = false;
  }
</script>

<section>
  <h3 class="divider">{t.title}</h3>
  {#if line}
    <p class="note"><bdi>{lineText(line)}</bdi></p>
    <Button kind="wood" icon="bin" disabled={busy} onclick={() => remove(line.id)}>
      {t.acts.remove_line}
    </Button>
  {/if}
  <Measures {player} {ondone} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }
  h3 {
    margin: 0.3rem 0 0;
    font-size: var(--font-size-110);
  }
  p {
    padding: 0.4rem 0.7rem;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
</style>
