<!-- One move in a list of them: what it loses, and why. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { signed, VISIBLE_LOSS } from '../../i18n/figures';
  import { worths as t } from '../../i18n/texts';

  interface Props {
    move: string;
    loss: number;
    /** Sound play has more than one best move here. */
    mixed: boolean;
    /** Marks the move that was made. */
    made?: string;
    why: string;
    children: Snippet;
  }

  const { move, loss, mixed, made, why, children }: Props = $props();
  const best = $derived(loss < VISIBLE_LOSS);
</script>

<li data-card={move} class={{ best, played: made }}>
  {@render children()}
  <p>
    {#if made}<em>{made}</em>{/if}
    {why}
  </p>
  <span class="figure">
    <b>{!best ? signed(-loss) : mixed ? t.sound : t.best}</b>
    {#if !best}<small>{t.points}</small>{/if}
  </span>
</li>

<style>
  li {
    --card: 2.1rem;
    display: flex;
    align-items: center;
    gap: 0.55rem;
    padding: 0.2rem 0.6rem 0.2rem 0.4rem;
    border-radius: var(--radius-row);
    background: var(--well);
    color: var(--text);
  }
  .best {
    background: linear-gradient(90deg, var(--turquoise-wash), transparent), var(--well);
  }
  .played {
    box-shadow: inset 0 0 0 2px var(--brass);
  }
  p {
    flex: 1;
    min-width: 0;
    font-size: var(--font-size-81);
    font-weight: 600;
    line-height: 1.25;
    text-align: left;
  }
  em {
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: var(--brass);
    color: var(--ink);
    font-style: normal;
    font-weight: 800;
  }
  .figure {
    display: grid;
    justify-items: end;
    white-space: nowrap;
  }
  b {
    color: var(--text-bad);
    font: 700 var(--font-size-110) / 1.15 var(--font-display);
  }
  .best b {
    color: var(--text-good);
  }
  small {
    color: var(--text-soft);
    font-size: var(--font-size-75);
    line-height: 1.15;
  }
  @media (--cramped) {
    li {
      flex-wrap: wrap;
      justify-content: space-between;
      row-gap: 0.2rem;
      padding: 0.35rem 0.4rem;
    }
    p {
      flex-basis: 100%;
      order: 1;
      font-size: var(--font-size-90);
    }
  }
</style>
