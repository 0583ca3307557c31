<!-- A moderator's part of the person sheet, for acting without a report. -->
<script lang="ts">
  import { lineText } from '../../i18n/chat';
  import { moderation as t } from '../../i18n/texts';
  import { Action } from '../../state/action.svelte';
  import type { Subject } from '../../state/personSheet.svelte';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { LISTS, moderate } from './acts';
  import Measures from './Measures.svelte';

  const { subject, ondone }: { subject: Subject; ondone: () => void } = $props();
  const { player, room, line } = $derived(subject);

  const removing = new Action({ changes: LISTS });

  const remove = (id: string) =>
    removing.run(async () => {
      await moderate({ kind: 'remove_line', player: player.id, room, line: id });
      toast(t.lineRemoved);
      ondone();
    });
</script>

<section>
  <h3 class="divider">{t.title}</h3>
  {#if line}
    <p class="note"><bdi>{lineText(line)}</bdi></p>
    <Button kind="wood" icon="bin" disabled={removing.busy} onclick={() => remove(line.id)}>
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
