<!-- A small number, between a key for fewer and one for more. -->
<script lang="ts">
  import { tournamentPlan as t } from '../../../i18n/texts';
  import Button from '../../../ui/Button.svelte';

  let { label, most, value = $bindable() }: { label: string; most: number; value: number } = $props();
</script>

<fieldset>
  <legend>{label}</legend>
  <div>
    <Button
      kind="wood"
      round
      icon="minus"
      aria-label={t.fewer({ what: label })}
      disabled={value <= 1}
      onclick={() => value--}
    />
    <output>{value}</output>
    <Button
      kind="wood"
      round
      icon="plus"
      aria-label={t.more({ what: label })}
      disabled={value >= most}
      onclick={() => value++}
    />
  </div>
</fieldset>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-radius: var(--radius-button);
    background: var(--well);
  }
  output {
    font: 700 var(--font-size-150) var(--font-display);
  }
</style>
