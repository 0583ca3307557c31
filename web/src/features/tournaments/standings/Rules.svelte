<script lang="ts">
  import { tournamentStandings as t } from '../../../i18n/texts';
  import Fold from '../../../ui/Fold.svelte';
</script>

<Fold title={t.how}>
  <dl>
    {#each Object.values(t.rules) as { title, text: rule } (title)}
      <dt>{title}</dt>
      <dd>{rule}</dd>
    {/each}
  </dl>
</Fold>

<style>
  dl {
    font-size: var(--font-size-90);
  }
  dt {
    font-weight: 800;
  }
  dd {
    margin: 0 0 0.6rem;
    color: var(--text-soft);
  }
</style>
