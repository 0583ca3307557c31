<!-- The player's portrait and name; pressing it changes them. -->
<script lang="ts">
  import { labelled } from '../../i18n/punctuation';
  import { lobby as t } from '../../i18n/texts';
  import type { Player } from '../../protocol';
  import { overlay } from '../../state/overlay.svelte';
  import Medallion from '../../ui/figures/Medallion.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Person from '../../ui/figures/Person.svelte';
  import Icon from '../../ui/Icon.svelte';

  const { player }: { player: Player } = $props();
</script>

<button
  aria-label={labelled(t.changeName, player.name)}
  title={t.changeName}
  onclick={() => (overlay.open = 'profile')}
>
  <span class="plate"><Icon name="edit" /><Name name={player.name} verified={player.verified} /></span>
  <span class="face"><Medallion><Person id={player.id} portrait={player.portrait} /></Medallion></span>
  <span class="badge pencil"><Icon name="edit" /></span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    align-items: center;
    border-radius: var(--radius-pill);
  }
  .plate {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    max-width: 11.5rem;
    margin-right: -1rem;
    padding: 0.4rem 1.5rem 0.4rem 0.7rem;
    border-radius: var(--radius-tile);
    font-weight: 800;
  }
  .face {
    width: 3.25rem;
  }
  .pencil {
    bottom: -0.2rem;
    left: -0.3rem;
    display: none;
    padding: 0.2rem;
    font-size: var(--font-size-70);
  }
  @media (--narrow) {
    .plate {
      display: none;
    }
    .face {
      width: var(--touch);
    }
    .pencil {
      display: grid;
    }
  }
</style>
