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
    background: var(--grain), linear-gradient(#a2652f, #74411e 35%, #5a3015);
    box-shadow:
      inset 0 2px 1px rgb(255 214 150 / 0.55),
      inset 0 -2px 3px rgb(0 0 0 / 0.5),
      0 calc(var(--rim) * 0.35) 0 #26130a,
      0 var(--rim) calc(var(--rim) * 2) rgb(0 0 0 / 0.7);
  }
  .inlay {
    inset: calc(var(--rim) * 0.36);
    border: calc(var(--rim) * 0.16) dotted #f3e2b8;
    opacity: 0.75;
  }
  .felt {
    inset: var(--rim);
    background:
      var(--weave), radial-gradient(closest-side at 50% 46%, rgb(255 226 150 / 0.2), transparent),
      radial-gradient(var(--felt-light) 15%, var(--felt) 55%, var(--felt-dark) 90%);
    box-shadow:
      0 0 0 calc(var(--rim) * 0.13) var(--brass),
      0 0 0 calc(var(--rim) * 0.13 + 1px) #2a1505,
      inset 0 calc(var(--rim) * 0.2) var(--rim) rgb(0 0 0 / 0.6);
  }
</style>
