<!-- Whose engine this is, and the way to invite it while it is free. -->
<script lang="ts">
  import { engines as t } from '../../i18n/texts';
  import { read } from '../../net/read.svelte';
  import { showPerson } from '../../state/personSheet.svelte';
  import { nameAmong } from '../../ui/figures/chairs';
  import Name from '../../ui/figures/Name.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import InviteButton from './InviteButton.svelte';

  const { id }: { id: string } = $props();
  const engine = read('GET /api/engines/{engine}', { given: () => ({ engine: id }), everyMs: 5000 });
</script>

{#if engine.value}
  {const { player, owner, state } = $derived(engine.value)}
  <div>
    <p>
      <Sentence text={(name) => t.ownedBy({ name })}>
        <button onclick={() => showPerson(owner)}><Name {...nameAmong(owner, [])} /></button>
      </Sentence>
    </p>
    <p role="status"><b>{t.states[state]}</b></p>
    {#if state === 'free'}<InviteButton friend={player} />{/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    min-width: 0;
    text-align: center;
  }
  p:not(:last-child):has(b) {
    margin-bottom: 0.6rem;
  }
  button {
    max-width: 100%;
    min-height: var(--touch-fixed);
    color: var(--brass-light);
    font-weight: 700;
  }
  button :global(bdi) {
    text-decoration: underline;
  }
</style>
