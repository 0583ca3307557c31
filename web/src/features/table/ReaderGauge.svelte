<!-- Measures the reader's text size, and follows it: no event tells when the browser's default font changes. -->
<script lang="ts">
  import { largeText } from '../../ui/theme/largeText.svelte';
  import type { Reader } from './largePrint';

  const USUAL_FONT_PX = 16;
  /** The switch does more for the table than for the page, since the table is read at a glance. */
  const SWITCH_GROWTH = 1.6;

  const { onmeasure }: { onmeasure: (reader: Reader) => void } = $props();
  let rem = $state(USUAL_FONT_PX);
  let defaultFont = $state(USUAL_FONT_PX);

  $effect(() =>
    onmeasure({ rem, growth: (defaultFont / USUAL_FONT_PX) * (largeText.on ? SWITCH_GROWTH : 1) }),
  );
</script>

<span bind:offsetWidth={defaultFont} bind:offsetHeight={rem}></span>

<style>
  span {
    position: fixed;
    top: 0;
    width: 1em;
    height: 1rem;
    font-size: medium;
    visibility: hidden;
  }
</style>
