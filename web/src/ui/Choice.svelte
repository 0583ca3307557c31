<!-- One of a few values, as a row of keys, which wraps where their words would not fit. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    values: readonly T[];
    value: T;
    onchoose: (value: T) => void;
    face: Snippet<[T]>;
    /** Tall keys, for faces with a picture. */
    pictures?: boolean;
    /** Rows of three, where one row would make the keys too narrow for a finger. */
    many?: boolean;
    /** The label is for screen readers alone. */
    bare?: boolean;
  }

  const {
    label,
    values,
    value,
    onchoose,
    face,
    pictures = false,
    many = false,
    bare = false,
  }: Props = $props();
  const id = $props.id();
</script>

<fieldset class={{ pictures, many }}>
  <legend class={{ 'sr-only': bare }}>{label}</legend>
  <div>
    {#each values as each (each)}
      <label>
        <input type="radio" name={id} checked={each === value} onchange={() => onchoose(each)} />
        {@render face(each)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  @media (--phone), (--short) {
    .many label {
      flex-basis: 30%;
    }
  }
  label {
    position: relative;
    display: grid;
    flex: 1 2.2rem;
    place-content: center;
    justify-items: center;
    min-height: var(--touch);
    padding: 0.2rem;
    border-radius: var(--radius-field);
    background: var(--face-blue);
    box-shadow:
      inset 0 1px 0 var(--shine-20),
      0 2px 0 var(--navy-edge);
    font-size: var(--font-size-88);
    font-weight: 800;
    line-height: 1.15;
    text-align: center;
  }
  .pictures label {
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.15rem;
    padding: 0.35rem 0 0.45rem;
  }
  label:hover {
    filter: brightness(1.1);
  }
  label:has(:checked) {
    background: var(--gold);
    box-shadow:
      0 2px 0 var(--brass-edge),
      0 0 14px var(--glow-35);
    color: var(--ink);
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--white);
    outline-offset: 2px;
  }
  @media (--cramped) {
    label {
      flex-basis: auto;
      min-width: var(--touch);
      padding-inline: 0.4rem;
    }
    .pictures label {
      flex-basis: 40%;
    }
  }
</style>
