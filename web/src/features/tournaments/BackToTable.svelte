<!-- On a tournament's page, the way to a table that is playing without its player. -->
<script lang="ts">
  import { tournamentSeat as t } from '../../i18n/texts';
  import type { EventSeat } from '../../protocol';
  import { takeSeat } from '../../state/tournamentSeat.svelte';
  import Button from '../../ui/Button.svelte';

  const { seat }: { seat: EventSeat } = $props();
</script>

<Button kind="gold" large icon="play" onclick={() => takeSeat(seat)}>{t.backToTable}</Button>
