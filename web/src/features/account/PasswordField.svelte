<script lang="ts">
  import { on } from 'svelte/events';
  import { account as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';

  const SHORTEST = 15;
  const LONG = 22;
  const FEWEST_DIFFERENT = 7;

  /** `fresh` is a password that is being chosen. */
  const { label, name, fresh = false }: { label: string; name: string; fresh?: boolean } = $props();

  let shown = $state(false);
  let typed = $state('');

  /** Only a hint: the site knows which passwords are common. */
  const [lit, hint] = $derived.by((): [number, string] => {
    const characters = [...typed.normalize('NFKC')];
    if (!characters.length) return [0, t.strengths.empty({ least: SHORTEST })];
    if (characters.length < SHORTEST)
      return [1, t.strengths.short({ missing: SHORTEST - characters.length })];
    if (new Set(characters).size < FEWEST_DIFFERENT) return [1, t.strengths.repetitive];
    return characters.length < LONG ? [2, t.strengths.enough] : [3, t.strengths.long];
  });

  /** Password managers offer to save only what was sent from a password box. */
  const hideWhenSent = ({ form }: HTMLInputElement) => on(form!, 'submit', () => (shown = false));
</script>

{#snippet strength()}
  <span class="meter" data-lit={lit}>
    {#each [1, 2, 3] as step (step)}<i class={{ lit: step <= lit }}></i>{/each}
  </span>
  <span class="hint">{hint}</span>
{/snippet}

<Field
  {label}
  {name}
  type={shown ? 'text' : 'password'}
  autocomplete={fresh ? 'new-password' : 'current-password'}
  minlength={fresh ? SHORTEST : undefined}
  oninput={(event) => (typed = event.currentTarget.value)}
  children={fresh ? strength : undefined}
  {@attach hideWhenSent}
>
  {#snippet beside()}
    <Button
      kind={shown ? 'teal' : 'quiet'}
      round
      icon="eye"
      aria-label={t.show}
      aria-pressed={shown}
      onclick={() => (shown = !shown)}
    />
  {/snippet}
</Field>

<style>
  .meter {
    --glow: var(--turquoise);
    display: flex;
    gap: 0.3rem;
    margin: 0.5rem 3.25rem 0.3rem 0;
  }
  [data-lit='1'] {
    --glow: var(--coral);
  }
  [data-lit='2'] {
    --glow: var(--brass);
  }
  i {
    flex: 1;
    height: 5px;
    border-radius: var(--radius-tiny);
    background: var(--shine-13);
  }
  .lit {
    background: var(--glow);
  }
  /* Room for two lines, so that the button does not move while one types. */
  .hint {
    display: block;
    min-height: 2.6em;
  }
</style>
