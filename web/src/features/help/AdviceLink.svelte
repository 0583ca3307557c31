<!-- Leads to one piece of the help's advice, by its name. -->
<script lang="ts">
  import { advice } from '../../i18n/texts';
  import Icon from '../../ui/Icon.svelte';
  import type { Habit } from './topics';

  const { habit }: { habit: Habit } = $props();
</script>

<a class="link" href="/help#{habit}"><Icon name="book" />{advice.habits[habit].title}</a>

<style>
  a {
    line-height: 1.2;
  }
</style>
