<!-- A coffeehouse chair with a rush seat. Unlike the table it is seen from the front, as the figures are. -->
<script lang="ts">
  const { inviting = true }: { inviting?: boolean } = $props();
</script>

<span class={{ inviting }}></span>

<style>
  span {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    background: url('./chair.svg') center / 100%;
  }
  .inviting {
    background-image: url('./chair-inviting.svg');
  }
</style>
