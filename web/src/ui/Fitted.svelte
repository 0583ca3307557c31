<!-- A name that wraps only between words. It shrinks until its longest word fits, and only then is cut short. -->
<script lang="ts">
  const LEAST_SHARE = 0.5;
  /** Letters do not shrink quite in proportion. */
  const SLACK = 0.97;

  const { text }: { text: string } = $props();

  function fit(element: HTMLElement) {
    let frame = 0;
    function measure() {
      element.style.fontSize = '';
      const share = element.clientWidth / element.scrollWidth;
      if (share < 1)
        element.style.fontSize = `min(1em, max(${Math.max(share * SLACK, LEAST_SHARE)}em, var(--font-size-70)))`;
    }
    // An observer must not resize what it observes within its own frame.
    function measureSoon() {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    }
    const observer = new ResizeObserver(measureSoon);
    observer.observe(element);
    addEventListener('resize', measureSoon);
    document.fonts.addEventListener('loadingdone', measureSoon);
    return () => {
      observer.disconnect();
      removeEventListener('resize', measureSoon);
      document.fonts.removeEventListener('loadingdone', measureSoon);
      cancelAnimationFrame(frame);
    };
  }
</script>

<span>
  {#key text}<bdi {@attach fit}>{text}</bdi>{/key}
</span>

<style>
  /* So that a long word does not widen what it is in. */
  span {
    display: grid;
    grid-template-columns: minmax(0, auto);
  }
  bdi {
    overflow-x: clip;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    white-space: var(--name-wrap, normal);
  }
</style>
