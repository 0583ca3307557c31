<!-- The coffeehouse's card of the reader, a guest's or a regular's. -->
<script lang="ts">
  import { account as t } from '../../i18n/texts';
  import type { Player } from '../../protocol';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import Rosette from '../../ui/figures/Rosette.svelte';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import Sentence from '../../ui/Sentence.svelte';

  const { player, username }: { player: Player; username: string | null } = $props();
</script>

<header class={{ note: username }}>
  <span class="rosette"><Rosette /></span>
  <span class="face"><Medallion><Person id={player.id} portrait={player.portrait} /></Medallion></span>
  <div>
    <small>{username ? t.member : t.guest}</small>
    <b><Name name={username ?? player.name} verified={!!username} whole /></b>
    {#if username && !player.verified}<p>
        <Sentence text={(name) => t.shownAs({ name })}><bdi>{player.name}</bdi></Sentence>
      </p>{/if}
  </div>
  <span class="tea"><TeaGlass /></span>
</header>

<style>
  header {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.8rem;
    margin: 2px;
    padding: calc(22px + 0.9rem) 0.9rem 0.9rem;
    overflow: hidden;
    border-radius: 0.9em;
  }
  header:not(.note) {
    background: radial-gradient(at 30% 40%, var(--felt), var(--felt-dark));
    box-shadow:
      0 0 0 2px var(--brass),
      var(--shadow);
  }
  header::before {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    z-index: 1;
    height: 24px;
    border-bottom: 2px solid var(--brass);
    background: var(--tile) center top / 22px repeat-x;
  }
  .rosette {
    position: absolute;
    top: -1rem;
    right: -3rem;
    width: 11rem;
  }
  .face {
    flex: none;
    width: clamp(3.8rem, 19vw, 5.2rem);
  }
  .tea {
    flex: none;
    align-self: end;
    width: 2.6rem;
  }
  div {
    position: relative;
    display: grid;
    flex: 1;
    min-width: 0;
  }
  small {
    font-weight: 800;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .note small {
    color: var(--cobalt);
  }
  b {
    font: 700 clamp(var(--font-size-125), 6vw, var(--font-size-170)) / 1.2 var(--font-display);
  }
  p {
    font-size: var(--font-size-85);
    overflow-wrap: anywhere;
  }
  @media (--small-phone) {
    .tea {
      display: none;
    }
  }
  @media (--cramped) {
    header {
      flex-direction: column;
      gap: 0.3rem;
      padding-inline: var(--gutter);
      text-align: center;
    }
    div {
      width: 100%;
      grid-template-columns: 100%;
    }
  }
</style>
