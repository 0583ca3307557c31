<script lang="ts">
  interface Props {
    value: number;
    max: number;
    step: number;
    label: string;
    /** The value, as a screen reader should say it. */
    text: string;
    onchange?: () => void;
  }

  let { value = $bindable(), max, step, label, text, onchange }: Props = $props();
</script>

<input
  type="range"
  {max}
  {step}
  aria-label={label}
  aria-valuetext={text}
  style:--share={value / max}
  bind:value
  {onchange}
/>

<style>
  input {
    --edge: calc(0.75rem + var(--share) * (100% - 1.5rem));
    display: block;
    width: 100%;
    height: var(--touch);
    margin: 0;
    border-radius: var(--radius-field);
    background: linear-gradient(90deg, var(--brass) var(--edge), var(--navy-edge) 0) center / 100% 0.4rem
      no-repeat;
    appearance: none;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: var(--gold);
    box-shadow: 0 2px 5px var(--black);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 1.5rem;
    height: 1.5rem;
    border: 0;
    border-radius: 50%;
    background: var(--gold);
  }
</style>
