<script lang="ts">
  import { narration, review as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import { keysOf } from '../../ui/navigation/layers.svelte';
  import Slider from '../../ui/Slider.svelte';
  import { stepName, stepTitle } from './stepNames';
  import type { Study } from './study.svelte';

  const { study }: { study: Study } = $props();
  const { at, last, seesAll, asking } = $derived(study);

  function go(step: number): void {
    study.at = Math.min(Math.max(step, 0), last);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (step === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(step);
  }
</script>

<svelte:window onkeydown={keysOf('page', onkeydown)} />

<div class="row">
  <div class="track">
    {#each study.mistakes as { ply } (ply)}<i style:--share={(ply + 1) / last}></i>{/each}
    <Slider max={last} step={1} label={t.position} text={stepName(study, at)} bind:value={() => at, go} />
  </div>
  <Button kind="quiet" disabled={asking} onclick={() => (study.handsOpen = !seesAll)}>
    {seesAll ? t.hideHands : t.openHands}
  </Button>
</div>
<div class="steps">
  <div class="keys" role="toolbar" aria-label={narration.steps}>
    <Button kind="wood" round icon="first" aria-label={t.first} onclick={() => go(0)} />
    <Button kind="wood" round icon="left" aria-label={t.previous} onclick={() => go(at - 1)} />
    <b>{stepTitle(study, at)}</b>
    <Button kind="gold" round icon="right" aria-label={t.next} onclick={() => go(at + 1)} />
    <Button kind="wood" round icon="last" aria-label={t.last} onclick={() => go(last)} />
  </div>
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.4rem;
    font-size: var(--font-size-81);
  }
  .row > :global(button.quiet) {
    min-width: min(6rem, 100%);
    padding-inline: 0;
  }
  .track {
    flex: 1 7rem;
    min-width: 0;
    position: relative;
  }
  i {
    position: absolute;
    top: 0.2rem;
    left: calc(0.75rem + var(--share) * (100% - 1.5rem));
    width: 0.7rem;
    height: 0.7rem;
    background: var(--coral);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    translate: -50%;
  }
  .steps {
    container-type: inline-size;
  }
  .keys {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    margin: 0.2rem 0;
  }
  b {
    flex: 0 1 8rem;
    font: 700 var(--font-size-110) var(--font-display);
    text-align: center;
  }
  @container (max-width: 18rem) {
    b {
      font-size: var(--font-size-80);
    }
  }
  /* The step's name goes above the keys, which give up their gaps and then their growth with the text. */
  @container (max-width: 15.5rem) {
    .keys {
      --touch: clamp(var(--touch-fixed), 23cqw, 2.75rem);
      flex-wrap: wrap;
      gap: 0.2rem clamp(0px, (100cqw - 4 * var(--touch)) / 3, 2cqw);
      /* On a zoomed phone, four targets need a little of the panel's padding. */
      margin-inline: min(0px, (100cqw - 4 * var(--touch)) / 2 - 1px);
    }
    b {
      flex: 100%;
      order: -1;
      font-size: var(--font-size-110);
    }
  }
</style>
