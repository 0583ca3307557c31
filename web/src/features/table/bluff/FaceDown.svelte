<!-- A claim's card. Whoever laid it sees its face in a corner. -->
<script lang="ts">
  import { cardName } from '../../../i18n/cards';
  import { bluff as t } from '../../../i18n/texts';
  import PlayingCard from '../../../ui/cards/PlayingCard.svelte';
  import Icon from '../../../ui/Icon.svelte';

  const { own }: { own?: string } = $props();
</script>

<div class="face-down">
  <PlayingCard card={null} />
  {#if own}
    <span class="own" role="img" aria-label={t.onlyYouSee({ card: cardName(own) })}>
      <PlayingCard card={own} />
      <i class="badge"><Icon name="eye" /></i>
    </span>
  {/if}
</div>

<style>
  .own {
    position: absolute;
    right: -12%;
    bottom: -6%;
    width: 56%;
    border-radius: var(--radius-card);
    box-shadow:
      0 0 0 2px var(--brass),
      var(--shadow);
  }
  i {
    top: -0.7em;
    right: -0.7em;
    font-size: 0.72em;
  }
</style>
