<script lang="ts">
  import { moderation as t, sanctions as told } from '../../i18n/texts';
  import type { Sanctioned } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toasts.svelte';
  import { durationText } from '../sanctions/durations';
  import { reasonText } from '../sanctions/reasons';
  import { LISTS, moderate } from './acts';
  import Who from './Who.svelte';

  const { sanction }: { sanction: Sanctioned } = $props();
  const lifting = new Action({ changes: LISTS });

  async function lift() {
    const { kind, player } = sanction;
    if (await lifting.run(() => moderate({ kind, player: player.id, minutes: 0 }))) toast(t.lifted[kind]);
  }
</script>

<article class="baize">
  <Who player={sanction.player}>
    {t.done[sanction.kind]} · {told.left({ time: durationText(Math.ceil(sanction.seconds / 60)) })}
  </Who>
  <bdi>{reasonText(sanction.reason ?? '')}</bdi>
  <Button kind="wood" disabled={lifting.busy} onclick={lift}>{t.lift}</Button>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.4rem 0.7rem;
    padding: 0.8rem;
  }
  article > :global(.who) {
    grid-column: 1 / -1;
  }
  bdi {
    overflow-wrap: anywhere;
  }
  @media (--cramped) {
    article {
      grid-template-columns: 100%;
      padding-inline: var(--gutter);
    }
  }
</style>
