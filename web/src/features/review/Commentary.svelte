<!-- What happened at this step. At a mistake it first asks, and then says how the reader did. -->
<script lang="ts">
  import { review as t } from '../../i18n/texts';
  import Portrait from '../../ui/figures/Portrait.svelte';
  import TeaMaker from '../../ui/figures/TeaMaker.svelte';
  import type { Study } from './study.svelte';
  import { betterMove, sentencesOf } from './words';

  const { study }: { study: Study } = $props();
  const { chairs, play, mistake } = $derived(study);
  const sentences = $derived(sentencesOf(study));
  const better = $derived(betterMove(study));
  const uncounted = $derived(play && study.uncounted(study.at - 1));
</script>

<div class="note commentary" aria-live="polite" aria-atomic="true">
  <span>
    {#if play && !mistake}
      <Portrait chair={chairs[play.seat]} level={study.deal.options.level} />
    {:else}
      <TeaMaker />
    {/if}
  </span>
  <p>
    <b>{sentences[0]}</b>
    {sentences.slice(1).filter(Boolean).join(' ')}
    {#if better}<b class="better">{better}</b>{/if}
    {#if uncounted}<em>{t.uncounted[uncounted]}</em>{/if}
  </p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 2.6rem 1fr;
    align-items: center;
    gap: 0.6rem;
    min-height: 4.5rem;
    margin: 2px;
    padding: 0.45rem 0.7rem;
    font-size: var(--font-size-90);
    font-weight: 600;
    line-height: 1.3;
  }
  p {
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 800;
  }
  .better,
  em {
    display: block;
  }
  .better {
    color: var(--ink-good);
  }
  em {
    color: var(--cobalt);
    font-style: normal;
    font-weight: 800;
  }
  @media (--cramped) {
    div {
      grid-template-columns: minmax(0, 1fr);
      padding-inline: 0.5rem;
    }
    span {
      display: none;
    }
  }
</style>
