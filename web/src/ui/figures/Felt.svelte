<!-- A table from above: walnut rim, brass and mother-of-pearl inlay, lamplit felt. It fills its parent. -->
<script lang="ts">
  /** Any CSS lengths. */
  const { radius = '50%', rim }: { radius?: string; rim: string } = $props();
</script>

<span class="rim" style:border-radius={radius} style:--rim={rim}>
  <span class="inlay"></span>
  <span class="felt"></span>
</span>

<style>
  span {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }
  .rim {
    background: var(--grain), var(--table-rim);
    box-shadow:
      inset 0 2px 1px var(--glow-55),
      inset 0 -2px 3px var(--shade-50),
      0 calc(var(--rim) * 0.35) 0 var(--walnut-dark),
      0 var(--rim) calc(var(--rim) * 2) var(--shade-65);
  }
  .inlay {
    inset: calc(var(--rim) * 0.36);
    border: calc(var(--rim) * 0.16) dotted var(--paper);
    opacity: 0.75;
  }
  .felt {
    inset: var(--rim);
    background:
      var(--weave), radial-gradient(closest-side at 50% 46%, var(--glow-20), transparent),
      radial-gradient(var(--felt-light) 15%, var(--felt) 55%, var(--felt-dark) 90%);
    box-shadow:
      0 0 0 calc(var(--rim) * 0.13) var(--brass),
      0 0 0 calc(var(--rim) * 0.13 + 1px) var(--walnut-dark),
      inset 0 calc(var(--rim) * 0.2) var(--rim) var(--shade-65);
  }
</style>
