<!-- What signing out would cost someone who is in a game. -->
<script lang="ts">
  import { account as t } from '../../i18n/texts';
  import { deckUnderway } from '../../state/dailyDeck';
  import { seat } from '../../state/seat.svelte';

  const atDailyDeck = deckUnderway();
</script>

{atDailyDeck() && seat.state?.alone ? t.atDailyDeck : t.inGame}
