<script lang="ts">
  import { common, setup as t } from '../../i18n/texts';
  import type { Level } from '../../protocol';
  import Choice from '../../ui/Choice.svelte';
  import Robot from '../../ui/figures/Robot.svelte';
  import Icon from '../../ui/Icon.svelte';

  const LEVELS = ['easy', 'medium', 'hard'] as const;

  interface Props {
    level: Level;
    /** Where there is no room for the robots. */
    faceless?: boolean;
    onchoose: (level: Level) => void;
  }

  const { level: value, faceless = false, onchoose }: Props = $props();
</script>

<Choice label={t.level} values={LEVELS} {value} {onchoose}>
  {#snippet face(level)}
    <span class="level">
      {#if !faceless}<span class="robot"><Robot {level} /></span>{/if}
      <span>
        {common.levels[level]}
        <span class="stars">
          {#each { length: LEVELS.indexOf(level) + 1 }}<Icon name="star" />{/each}
        </span>
      </span>
    </span>
  {/snippet}
</Choice>

<style>
  .level {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    padding: 0.2rem 0;
    text-align: left;
  }
  .robot {
    width: clamp(2rem, 9vw, 2.9rem);
    filter: drop-shadow(0 1px 1px var(--shade-65));
  }
  .stars {
    display: flex;
    font-size: var(--font-size-60);
  }
  @media (--cramped) {
    .robot {
      display: none;
    }
  }
</style>
