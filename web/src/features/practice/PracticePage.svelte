<!-- The ways to get better, each on a patch of felt. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { practice as t } from '../../i18n/texts';
  import { ask } from '../../state/requests';
  import CardRow from '../../ui/cards/CardRow.svelte';
</script>

{#snippet face(way: keyof typeof t.ways, cards: (string | null)[], raised?: string)}
  <span class="cards" aria-hidden="true"><CardRow {cards} {raised} fanned /></span>
  <span><b>{t.ways[way].title}</b> {t.ways[way].text}</span>
{/snippet}

<h1>{t.title}</h1>
<div>
  <button class="baize" onclick={() => ask({ type: 'learn' })}>
    {@render face('guided', ['7H', '7S'])}
  </button>
  <a class="baize" href="/puzzles">{@render face('puzzles', ['JS', '4D', 'QC'], '4D')}</a>
  <a class="baize" href="/counting">{@render face('counting', ['9C', '9H', null])}</a>
  <a class="baize" href="/daily">{@render face('daily', [null, null, null])}</a>
</div>

<style>
  h1 {
    margin-bottom: 0.9rem;
    font-size: var(--font-size-200);
    text-align: center;
  }
  div {
    --card: clamp(2.4rem, 7vw, 5.2rem);
    --step: 0.4;
    display: grid;
    grid-auto-rows: 1fr;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
    gap: clamp(1rem, 2.5vw, 1.7rem);
    padding: 4px;
  }
  .baize {
    display: grid;
    grid-template-columns: calc(var(--card) * 2) 1fr;
    align-items: center;
    gap: clamp(0.6rem, 2vw, 1.3rem);
    padding: clamp(0.7rem, 3vw, 2rem) clamp(0.6rem, 2vw, 1.3rem);
    color: var(--ivory);
    font-size: clamp(var(--font-size-85), 2vw, var(--font-size-100));
    font-weight: 600;
    line-height: 1.3;
    text-align: left;
    text-decoration: none;
    outline-offset: 5px;
    transition: transform 0.15s;
  }
  .baize:hover {
    filter: brightness(1.1);
    transform: translateY(-2px);
  }
  .cards {
    display: flex;
    justify-content: center;
  }
  b {
    display: block;
    margin-bottom: 0.15em;
    color: var(--brass-light);
    font: 700 1.5em/1.1 var(--font-display);
    text-shadow: var(--shadow-heading);
  }
  @media (--cramped) {
    div {
      grid-auto-rows: auto;
    }
    .baize {
      grid-template-columns: minmax(0, 1fr);
      font-size: var(--font-size-90);
      text-align: center;
    }
    b {
      font-size: var(--font-size-150);
    }
  }
</style>
