<!-- The chosen regular at a table, and the way to play them. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { ladder as t } from '../../i18n/texts';
  import { seating } from '../../state/seating.svelte';
  import Button from '../../ui/Button.svelte';
  import { regularName } from '../../ui/figures/ladder';
  import { challenge } from './climb';
  import RegularFace from './RegularFace.svelte';

  const { step, next }: { step: number; next: boolean } = $props();
  const name = $derived(regularName(step));
  const lines = $derived(Object.values(t.lines));
</script>

<section class="baize">
  <div class="who">
    <span class="face"><RegularFace {step} /></span>
    <div class="words" aria-live="polite" aria-atomic="true">
      <small>{next ? t.next({ step }) : t.step({ step })}</small>
      <h2>{name}</h2>
      <!-- All lie in one place, so that the stair stays still as the choice changes. -->
      <div class="lines">
        {#each lines as line, index (index)}<p class={{ other: index + 1 !== step }}>{line}</p>{/each}
      </div>
    </div>
  </div>
  <Button kind="gold" large icon={seating.ladder ? 'clock' : 'play'} onclick={() => challenge(step)}>
    {t.play({ name })}
  </Button>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: min(0.9rem, 4vw);
  }
  section > :global(button.large) {
    padding-inline: 0.5rem;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem 0.9rem;
  }
  .face {
    width: clamp(5rem, 12vw, 7.5rem);
  }
  .words {
    flex: 1 1 9rem;
    min-width: 0;
    text-shadow: 0 1px 2px var(--shade-50);
  }
  small {
    color: var(--brass-light);
    font-size: var(--font-size-81);
    font-weight: 800;
  }
  h2 {
    font-size: min(var(--font-size-170), 13vw);
  }
  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin-top: 0.2rem;
  }
  p {
    grid-area: 1 / 1;
    font-size: var(--font-size-90);
    font-weight: 600;
    line-height: 1.3;
  }
  .other {
    visibility: hidden;
  }
</style>
