<!-- Leads to one piece of the help's advice, by its name. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { advice, type Habit } from './texts/strategy';

  const { habit, onclick }: { habit: Habit; onclick?: () => void } = $props();
</script>

<a href="/help#{habit}" {onclick}><Icon name="book" />{advice[habit][0]}</a>

<style>
  a {
    display: inline-flex;
    align-items: center;
    gap: 0.4em;
    min-height: var(--touch);
    font-weight: 800;
    line-height: 1.2;
  }
</style>
