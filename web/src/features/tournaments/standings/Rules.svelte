<script lang="ts">
  import Fold from '../../../ui/Fold.svelte';
  import { t } from './texts';
</script>

<Fold title={t.how}>
  <dl>
    {#each t.rules as [title, rule] (title)}
      <dt>{title}</dt>
      <dd>{rule}</dd>
    {/each}
  </dl>
</Fold>

<style>
  dl {
    margin: 0;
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
