<!-- Everyone who is still without a partner. The socket has only the first places, so it asks for all. -->
<script lang="ts">
  import { tournamentEntry as t } from '../../../i18n/texts';
  import { read } from '../../../net/read.svelte';
  import type { EventView, Player } from '../../../protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import { nameAmong } from '../../../ui/figures/chairs';
  import Face from '../../../ui/figures/Face.svelte';
  import Name from '../../../ui/figures/Name.svelte';
  import { answersTo } from '../../../ui/figures/names';
  import Loaded from '../../../ui/Loaded.svelte';

  const SHOWN = 30;

  interface Props {
    event: EventView;
    player: Player;
    onchoose: (partner: Player) => void;
    onclose: () => void;
  }

  const { event, player, onchoose, onclose }: Props = $props();
  const partial = $derived(event.standings.length < event.lines);
  const all = read('GET /api/events/{event}', {
    given: () => ({ event: event.id }),
    when: () => partial,
    everyMs: 10_000,
  });
  let typed = $state('');

  const whole = $derived(partial ? all.value?.event : event);
  const free = $derived(
    whole?.standings
      .filter(({ players, rank, withdrawn }) => players.length === 1 && rank === null && !withdrawn)
      .map(({ players }) => players[0])
      .filter(({ id, name }) => name && id !== player.id) ?? [],
  );
  const found = $derived(free.filter((other) => answersTo(other, typed)));
</script>

<Dialog title={t.choosePartner} {onclose}>
  <input type="text" bind:value={typed} placeholder={t.search} aria-label={t.search} autocomplete="off" />
  <ul>
    {#each found.slice(0, SHOWN) as other (other.id)}
      <li>
        <button onclick={() => onchoose(other)}>
          <Face player={other} /><Name {...nameAmong(other, free)} />
        </button>
      </li>
    {/each}
  </ul>
  {#if !whole}
    <Loaded read={all} small />
  {:else if !found.length}
    <p>{free.length ? t.noneFound : t.noneFree}</p>
  {:else if found.length > SHOWN}
    <p>{t.narrow({ count: found.length - SHOWN })}</p>
  {/if}
</Dialog>

<style>
  input {
    width: 100%;
  }
  ul {
    margin: 0.5rem 0 0;
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    width: 100%;
    margin-top: 0.3rem;
    padding: 0.3rem;
    border-radius: var(--radius-pill);
    background: var(--well);
    font-weight: 700;
  }
  button:hover {
    box-shadow: inset 0 0 0 1px var(--brass);
  }
  p {
    margin: 0.6rem 0 0;
    color: var(--text-soft);
    text-align: center;
  }
</style>
