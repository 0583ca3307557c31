<script lang="ts">
  const { deal }: { deal: string } = $props();
</script>

<h1>{deal}</h1>
