<!-- Asks for the review while the last cards leave the table, so that it is there with the result. -->
<script lang="ts">
  import { FLIGHT_MS } from '../table/motion.svelte';
  import { readOwnReview } from './ownReview.svelte';

  const { deal }: { deal: string } = $props();

  // By the time that the last card has landed, even a busy site has stored the deal.
  let landed = $state(false);
  setTimeout(() => (landed = true), FLIGHT_MS);
  readOwnReview(
    () => deal,
    () => landed,
  );
</script>
