<!-- A row of pictures, of which one is chosen. -->
<script lang="ts" generics="Choice extends string">
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    legend: string;
    /** Every choice, with its name. */
    names: Record<Choice, string>;
    value: Choice;
    picture?: Snippet<[Choice]>;
  }

  let { legend, names, value = $bindable(), picture }: Props = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend class="rule">{legend}</legend>
  <div>
    {#each Object.keys(names) as Choice[] as choice (choice)}
      <label class={{ chosen: choice === value, plain: !picture }}>
        <input type="radio" name={id} value={choice} bind:group={value} />
        {@render picture?.(choice)}
        <span>{names[choice]}</span>
        {#if choice === value}<i><Icon name="check" /></i>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4rem;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    gap: 0.3rem;
    min-height: 2.75rem;
    padding: 0.5rem 2px 0.3rem;
    border-radius: 0.75rem;
    background: var(--well);
    color: var(--text-soft);
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.2;
    white-space: nowrap;
  }
  .plain {
    padding: 0;
    font-size: 1rem;
  }
  label:hover {
    box-shadow: inset 0 0 0 1px var(--line);
  }
  label.chosen {
    background: radial-gradient(circle at 50% 35%, rgb(220 174 84 / 0.3), var(--well) 80%);
    box-shadow: inset 0 0 0 2px var(--brass);
    color: var(--brass-light);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  i {
    position: absolute;
    top: -0.3rem;
    right: -3px;
    display: grid;
    place-items: center;
    width: 1.25rem;
    height: 1.25rem;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.7rem;
  }
</style>
