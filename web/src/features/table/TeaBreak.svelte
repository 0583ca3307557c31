<!-- A note on the table rather than a sheet, so that friends can chat meanwhile. -->
<script lang="ts">
  import { table as t } from '../../i18n/texts';
  import type { TableView, TeaBreakView, You } from '../../protocol';
  import { Countdown } from '../../state/countdown.svelte';
  import Button from '../../ui/Button.svelte';
  import { seatName } from '../../ui/figures/chairs';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import type { Table } from './table.svelte';

  interface Props {
    table: Table;
    view: TableView;
    you: You | null;
    called: TeaBreakView;
  }

  const { table, view, you, called }: Props = $props();
  const clock = new Countdown();
  const minutes = $derived(Math.max(1, Math.ceil((clock.seconds ?? 0) / 60)));

  $effect(() => {
    clock.set(called.clock, false);
    return () => clock.stop();
  });
</script>

<section class="note" aria-label={t.teaBreak}>
  <p>
    {#if called.seat === you?.seat}
      {t.teaCalledByYou}
    {:else}
      <Sentence text={(name) => t.teaCalledBy({ name })}>
        <bdi>{seatName(view.chairs, called.seat).name}</bdi>
      </Sentence>
    {/if}
  </p>
  <span class="glass"><TeaGlass /></span>
  <small>{t.teaLasts({ minutes })}</small>
  {#if you && !view.chairs[you.seat].left}
    <Button onclick={() => table.act({ type: 'tea_break', on: false })}>{t.playOn}</Button>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3em 0.5em;
    padding: 0.5em 0.7em 0.75em;
    font-size: 0.86em;
    font-weight: 700;
    line-height: 1.25;
    pointer-events: auto;
  }
  .glass {
    width: 2em;
    @media (--cramped) {
      display: none;
    }
  }
  p {
    width: 100%;
    text-align: center;
  }
  small {
    flex: 1 1 min-content;
    max-width: max-content;
    font-size: inherit;
    font-weight: 500;
  }
</style>
