<script lang="ts">
  import { icons, type IconName } from './icons';

  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" class={{ solid: ['play', 'star', 'crown'].includes(name) }}>
  <path d={icons[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  .solid {
    fill: currentColor;
  }
</style>
