<!-- The two presets, and the house rules one by one. The preset shown follows the switches. -->
<script lang="ts">
  import { common, houseRules as t, setup as menu } from '../../i18n/texts';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { dealRules, houseRules, JACK_PISTI, presetOf, type DealRules, type HouseRules } from './rules';

  const { options, onchoose }: { options: HouseRules; onchoose: (rules: HouseRules) => void } = $props();
  const rules = $derived(dealRules(options));

  const change = (changes: Partial<DealRules>) => onchoose(houseRules({ ...rules, ...changes }));
</script>

<div>
  <Choice
    label={menu.rules}
    values={['standard', 'coffeehouse'] as const}
    value={presetOf(rules)}
    onchoose={(preset) =>
      preset && change(dealRules({ ...options, rules: preset, jack_pisti: null, last_card_pisti: null }))}
  >
    {#snippet face(preset)}{preset && common.rules[preset]}{/snippet}
  </Choice>
  <Switch
    icon="crown"
    label={t.switches.jack_pisti}
    on={!!rules.jack_pisti}
    onclick={() => change({ jack_pisti: rules.jack_pisti ? 0 : JACK_PISTI })}
  />
  <Switch
    icon="last"
    label={t.switches.last_card_pisti}
    on={rules.last_card_pisti}
    onclick={() => change({ last_card_pisti: !rules.last_card_pisti })}
  />
  <Switch
    icon="eye"
    label={t.switches.open_bottom}
    on={rules.open_bottom}
    onclick={() => change({ open_bottom: !rules.open_bottom })}
  />
</div>

<style>
  div > :global(fieldset) {
    margin-bottom: 0.4rem;
  }
</style>
