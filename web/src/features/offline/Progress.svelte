<script lang="ts">
  const { share, label }: { share: number; label: string } = $props();
</script>

<progress value={share} aria-label={label}></progress>

<style>
  progress {
    display: block;
    width: min(100%, 22rem);
    height: 1.2rem;
    margin: 0.4rem auto;
    accent-color: var(--brass);
  }
</style>
