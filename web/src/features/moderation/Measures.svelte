<!-- What a moderator can do to a player, with or without a report. -->
<script lang="ts">
  import { moderation as t } from '../../i18n/texts';
  import type { Player } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import { MEASURES, type Measure } from './acts';
  import MeasureSheet from './MeasureSheet.svelte';

  interface Props {
    player: Player;
    /** One whose name or notice they wrote. */
    group?: string;
    ondone?: () => void;
  }

  const { player, group, ondone }: Props = $props();

  let chosen = $state<Measure | null>(null);
</script>

{#if group}<Button onclick={() => (chosen = 'reset_group')}>{t.acts.reset_group}</Button>{/if}
<div role="group" aria-label={t.title}>
  {#each MEASURES as kind (kind)}
    <Button kind={kind === 'ban' ? 'danger' : 'wood'} onclick={() => (chosen = kind)}>{t.acts[kind]}</Button>
  {/each}
</div>
{#if chosen}<MeasureSheet kind={chosen} {player} {group} {ondone} onclose={() => (chosen = null)} />{/if}

<style>
  div {
    display: flex;
    gap: 0.4rem;
    font-size: var(--font-size-88);
  }
  div > :global(button) {
    flex: 1 1 auto;
    min-width: var(--touch);
    padding-inline: 0.4rem;
  }
  @media (--cramped) {
    div {
      flex-direction: column;
    }
  }
</style>
