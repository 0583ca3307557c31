<!-- A count in strokes of a pen, with each fifth across the four before it. Its figure stands beside it. -->
<script lang="ts">
  const GATE = ['M4 3l.6 18', 'M10 2.5l-.4 18', 'M15.5 3.5l.5 18', 'M22 2.5l-.5 18.5', 'M1 17.5L25 6'];
  /** More would fill the page, so they trail off. */
  const MOST = 25;

  const { count }: { count: number } = $props();
  const drawn = $derived(Math.min(count, MOST));
</script>

<span class="strokes" aria-hidden="true">
  {#each { length: Math.ceil(drawn / GATE.length) }, gate}
    <svg viewBox="0 0 26 24"><path d={GATE.slice(0, drawn - gate * GATE.length).join('')} /></svg>
  {/each}
  {#if count > MOST}<svg viewBox="0 0 26 24"><path d="M4 20h.5M11 20h.5M18 20h.5" /></svg>{/if}
</span>

<style>
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 0.3rem;
  }
  svg {
    width: 1.3rem;
    fill: none;
    stroke: var(--cobalt);
    stroke-linecap: round;
    stroke-width: 2.2;
  }
</style>
