<!-- A group in one line: who is at its table, its next tournament, and a chair. -->
<script lang="ts">
  import { labelled } from '../../i18n/punctuation';
  import { groups as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import type { OwnGroup } from '../../protocol';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import { isFree } from '../../ui/figures/chairs';
  import EmptyChair from '../../ui/figures/EmptyChair.svelte';
  import Felt from '../../ui/figures/Felt.svelte';
  import Figure from '../../ui/figures/Figure.svelte';
  import { OUTWARD, placeOf } from '../../ui/figures/places';
  import Icon from '../../ui/Icon.svelte';
  import { stageText } from '../tournaments/plan/summary';
  import { likeliest, presenceText } from './tables';

  const { group }: { group: OwnGroup } = $props();
  const chairs = $derived(likeliest(group)?.chairs ?? []);
  const seats = $derived(chairs.length || 4);
  const [event] = $derived(group.events);
</script>

<li class="note group">
  <a href="/g/{group.id}">
    <span class="picture" aria-hidden="true">
      <span class="top"><Felt rim="0.2rem" /></span>
      {#each { length: seats }, seat}
        {const { x, y } = $derived(OUTWARD[placeOf(seat, seats)])}
        {const chair = $derived(chairs[seat])}
        <span class="chair" style:left="{50 + 31 * x}%" style:top="{50 + 31 * y}%">
          {#if chair && !isFree(chair)}<Figure {chair} level="medium" />{:else}<EmptyChair
              inviting={false}
            />{/if}
        </span>
      {/each}
    </span>
    <span class="words">
      <bdi class="name">{group.name}</bdi>
      <bdi class={{ here: chairs.length }} dir="ltr">{presenceText(group, session.player?.id)}</bdi>
      {#if event}
        <span class="event">
          <Icon name="trophy" /><bdi><span class="sr-only">{event.plan.name}:</span> {stageText(event)}</bdi>
        </span>
      {/if}
    </span>
  </a>
  <Button
    aria-label={labelled(t.sit, group.name)}
    onclick={() => ask({ type: 'sit_with_group', group: group.id })}
  >
    {t.sit}
  </Button>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: var(--card-height, 4.4rem);
    padding: 0 0.6rem 0 0.4rem;
    border-radius: var(--radius-tile);
  }
  li :global(:focus-visible) {
    outline-color: var(--ink);
    outline-offset: -1px;
  }
  li > :global(button) {
    flex: none;
    margin-bottom: 3px;
  }
  a {
    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
    gap: 0.5rem;
    min-width: 0;
    border-radius: inherit;
    color: inherit;
    text-decoration: none;
  }
  .picture {
    position: relative;
    flex: none;
    width: calc(var(--card-height, 4.4rem) - 0.4rem);
    aspect-ratio: 1;
  }
  .top {
    position: absolute;
    inset: 17%;
  }
  .chair {
    position: absolute;
    width: 38%;
    transform: translate(-50%, -50%);
  }
  .words {
    display: grid;
    grid-template-columns: 100%;
    flex: 1;
    min-width: 0;
    font-size: var(--font-size-81);
    font-weight: 700;
    line-height: 1.2;
  }
  bdi {
    position: relative;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    color: var(--cobalt);
    font: 700 var(--font-size-110) / 1.2 var(--font-display);
  }
  a:hover .name {
    text-decoration: underline;
  }
  .here {
    color: var(--ink-good);
  }
  .event {
    display: flex;
    align-items: center;
    gap: 0.25em;
  }
  @media (--cramped) {
    li {
      flex-direction: column;
      align-items: stretch;
      gap: 0.2rem;
      padding: 0.3rem 0.5rem 0.4rem;
    }
    a {
      min-height: var(--touch);
    }
    .picture {
      display: none;
    }
  }
</style>
