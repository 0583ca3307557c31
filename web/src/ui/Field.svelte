<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    /** A button at the end of the box. */
    beside?: Snippet;
    /** A hint under it. */
    children?: Snippet;
  }

  const { label, beside, children, ...input }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <div class="box">
    <input
      {id}
      type="text"
      required
      spellcheck="false"
      autocapitalize="none"
      autocorrect="off"
      aria-describedby={children && `${id}-hint`}
      {...input}
    />
    {@render beside?.()}
  </div>
  {#if children}<small id="{id}-hint">{@render children()}</small>{/if}
</div>

<style>
  label {
    color: var(--brass-light);
    font: 700 var(--font-size-100) / 1.6 var(--font-display);
  }
  .box {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-top: 0.2rem;
  }
  input {
    width: 100%;
    font-size: var(--font-size-110);
    font-weight: 700;
  }
  small {
    display: block;
    margin-top: 0.3rem;
    color: var(--text-soft);
    line-height: 1.3;
  }
</style>
