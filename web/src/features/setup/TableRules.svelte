<!-- The rules of a table or a tournament in full, in plain words. -->
<script lang="ts">
  import { houseRules as t } from '../../i18n/texts';
  import type { Options } from '../../protocol';
  import Terms from '../../ui/Terms.svelte';
  import { dealRules, type HouseRules } from './rules';

  const { options }: { options: HouseRules | Options } = $props();
  const rules = $derived(dealRules(options));
  const way = (on: boolean) => (on ? 'on' : 'off');
</script>

<div>
  <Terms
    icons={{ bluff: 'mask', jack: 'crown', lastCard: 'last', bottom: 'eye' }}
    texts={{
      bluff: t.bluff[way(rules.bluff)],
      jack: rules.jack_pisti ? t.jack.on({ points: rules.jack_pisti }) : t.jack.off,
      lastCard: t.lastCard[way(rules.last_card_pisti)],
      bottom: t.bottom[way(rules.open_bottom)],
    }}
  />
  {#if 'target' in options}
    <Terms
      icons={{ sides: 'people', length: 'flag' }}
      texts={{
        sides: t.sides[options.partners ? 'partners' : 'alone'],
        length: options.target ? t.match({ target: options.target }) : t.oneDeal,
      }}
    />
    {#if !options.clock}<Terms icons={{ clock: 'clock' }} texts={{ clock: t.noClock }} />{/if}
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: clamp(0.3rem, 1.2vmin, 0.6rem);
    text-align: left;
  }
</style>
