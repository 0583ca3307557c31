<!-- A button's key, on its corner, where a keyboard is likely. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<kbd aria-hidden="true">{name}</kbd>

<style>
  kbd {
    position: absolute;
    top: -0.55em;
    right: -0.3em;
    display: none;
    width: 1.5em;
    border-radius: 0.3em;
    background: var(--ivory);
    box-shadow: 0 2px 0 var(--brass-dark);
    color: var(--ink);
    font: 800 max(var(--font-size-60), 0.7em) / 1.5 var(--font-text);
  }
  @media (hover: hover) and (pointer: fine) {
    kbd {
      display: block;
    }
  }
</style>
