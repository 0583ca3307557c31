<!-- What happened at this step, and Hard's objection to it, if it has one. -->
<script lang="ts">
  import { layOut } from '../cards/layout';
  import Portrait from '../figures/Portrait.svelte';
  import TeaMaker from '../figures/TeaMaker.svelte';
  import { cardName } from '../i18n/cards';
  import { reasonText } from '../i18n/reasons';
  import type { ChairView, Mistake, StoredDeal } from '../protocol';
  import { nameOf } from './seats';
  import type { Step } from './steps';
  import { t } from './texts';

  interface Props {
    deal: StoredDeal;
    chairs: ChairView[];
    steps: Step[];
    at: number;
    mistake: Mistake | undefined;
  }

  const { deal, chairs, steps, at, mistake }: Props = $props();

  const speaker = $derived(steps[at]?.play && chairs[steps[at].play.seat]);
  const sentences = $derived.by(() => {
    if (at === steps.length) {
      const { play, pile } = steps[at - 1];
      return [t.over, !play?.takes && t.leftOver(pile.length)];
    }
    const { play, pile } = steps[at];
    if (!play) {
      const { closed, buried } = layOut(deal.record);
      return [
        t.dealt,
        t.closed(closed.map(cardName).join(', ')),
        buried.length > 0 && t.buried(buried.map(cardName).join(', ')),
      ];
    }
    return [
      t.plays(nameOf(chairs, play.seat), cardName(play.card)),
      play.bonus ? t.pisti(play.bonus) : play.takes && t.takes(pile.length),
      deal.stood_in.includes(at - 1) && t.stoodIn,
    ];
  });
</script>

<div class="note" aria-live="polite" aria-atomic="true">
  {#if !mistake}
    <span>
      {#if speaker}<Portrait chair={speaker} level={deal.options.level} />{:else}<TeaMaker />{/if}
    </span>{/if}
  <p>
    <b>{sentences[0]}</b>
    {mistake ? reasonText(mistake.played) : sentences.slice(1).filter(Boolean).join(' ')}
  </p>
  {#if mistake}
    <p class="better">
      <b>{t.better(cardName(mistake.better.card), mistake.cost)}</b>
      {reasonText(mistake.better)}
    </p>
  {/if}
</div>

<style>
  div {
    display: grid;
    align-content: center;
    align-items: center;
    gap: 0.35rem 0.75rem;
    min-height: 5.5rem;
    margin: 2px;
    padding: 0.55rem 0.8rem;
    font-size: 0.9rem;
    font-weight: 600;
    line-height: 1.3;
  }
  div:has(span) {
    grid-template-columns: 3rem 1fr;
  }
  p {
    overflow-wrap: anywhere;
    margin: 0;
  }
  b {
    font-weight: 800;
  }
  .better {
    padding-top: 0.35rem;
    border-top: 1px solid rgb(90 50 25 / 0.3);
    color: #0a5238;
  }
  @media (min-width: 861px) {
    div {
      min-height: 8.5rem;
      font-size: 0.95rem;
    }
  }
</style>
