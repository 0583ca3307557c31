<!-- The lobby's one line about events. -->
<script lang="ts">
  import { tournamentPlan as t } from '../../../i18n/texts';
  import type { Events } from '../../../protocol';
  import Icon from '../../../ui/Icon.svelte';
  import { mostPressing, stageText } from './summary';

  const { events }: { events: Events } = $props();
  const theirs = $derived(
    events.own.length + events.invited.length ? [mostPressing(events.own, events.invited)] : [],
  );
  const first = $derived(mostPressing(theirs, events.listed));
  const asked = $derived(events.invited.includes(first));
  const others = $derived(
    new Set([...events.own, ...events.invited, ...events.listed].map(({ id }) => id)).size - 1,
  );
</script>

<p class="plate">
  <a href="/e/{first.id}">
    <Icon name="trophy" />
    <span>
      <bdi>{first.plan.name}</bdi> <small>{stageText(first)}</small>{#if asked}<small class="asked">
          {t.areYouComing}
        </small>{/if}
    </span>
  </a>
  {#if others}<a class="others" href="/events" aria-label={t.others({ count: others })}>+{others}</a>{/if}
</p>

<style>
  p {
    display: flex;
    width: fit-content;
    max-width: 100%;
    margin: 0 auto;
    border-radius: var(--radius-button);
    font-size: var(--font-size-90);
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-width: 0;
    min-height: var(--touch);
    padding: 0.2rem 0.9rem;
    font-weight: 700;
    text-decoration: none;
    white-space: nowrap;
  }
  span {
    display: grid;
    line-height: 1.2;
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  small {
    color: var(--text-soft);
  }
  .asked {
    color: var(--brass-light);
  }
  .others {
    flex: none;
    min-width: var(--touch);
    border-left: 1px solid var(--line);
  }
  @media (--cramped) {
    a {
      padding: 0.3rem var(--gutter);
      white-space: normal;
    }
    a > :global(svg) {
      display: none;
    }
    span {
      grid-template-columns: 100%;
    }
  }
</style>
