<script lang="ts" generics="Name extends string">
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import type { Topic } from './topics';

  interface Props {
    intro: string;
    topics: Record<Name, Topic>;
    icons: Record<Name, IconName>;
  }

  const { intro, topics, icons }: Props = $props();
</script>

<p class="intro">{intro}</p>
<div class="pairs">
  {#each Object.keys(icons) as Name[] as name (name)}
    <section>
      <span><Icon name={icons[name]} /></span>
      <h3>{topics[name].title}</h3>
      <p>{topics[name].text}</p>
    </section>
  {/each}
</div>

<style>
  /* An odd one out takes the whole row, and leaves no hole beside it. */
  section:last-child:nth-child(odd) {
    grid-column: 1 / -1;
  }
  section {
    display: grid;
    grid-template: auto 1fr / auto 1fr;
    gap: 4px 0.9rem;
  }
  span {
    display: grid;
    grid-row: span 2;
    place-items: center;
    width: var(--touch);
    height: var(--touch);
    margin: 4px 0 0 4px;
    border-radius: 50%;
    background: radial-gradient(var(--felt-light), var(--felt-dark));
    box-shadow:
      0 0 0 1px var(--brass),
      0 0 0 4px var(--walnut-light),
      var(--shadow);
    font-size: var(--font-size-110);
  }
  @media (--cramped) {
    section {
      grid-template: auto 1fr / auto minmax(0, 1fr);
      align-items: center;
      gap: 0.4rem 0.6rem;
    }
    span {
      grid-row: auto;
      width: 1.4rem;
      height: 1.4rem;
      margin-top: 0;
      font-size: var(--font-size-75);
    }
    p {
      grid-column: 1 / -1;
      align-self: start;
    }
  }
</style>
