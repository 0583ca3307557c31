<script lang="ts">
  import { people, personSheet as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import { contacts, followPresence } from '../../state/contacts.svelte';
  import { publicLink } from '../../state/links';
  import { showPerson } from '../../state/personSheet.svelte';
  import Button from '../../ui/Button.svelte';
  import { copyText } from '../../ui/clipboard';
  import Face from '../../ui/figures/Face.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import { namingAmong } from '../../ui/figures/names';
  import TeaGlass from '../../ui/figures/TeaGlass.svelte';
  import { gradually } from '../../ui/gradually.svelte';
  import Loaded from '../../ui/Loaded.svelte';
  import InviteButton from './InviteButton.svelte';
  import { inviting } from './inviting.svelte';

  const GROUPS = ['asking', 'friend', 'asked', 'blocked'] as const;

  const sorted = $derived(contacts.all?.toSorted((a, b) => +b.here - +a.here || +b.reachable - +a.reachable));
  const drawn = gradually(() => sorted?.length ?? 0);
  const naming = $derived(namingAmong(sorted?.map(({ player }) => player) ?? []));

  followPresence();
</script>

{#if sorted}
  {#each GROUPS as group (group)}
    {const members = $derived(sorted.filter(({ relation }) => relation === group))}
    {#if members.length}
      <h3>{t.groups[group]}</h3>
      <ul aria-label={t.groups[group]}>
        {#each members.slice(0, drawn.rows) as { player, here, reachable } (player.id)}
          <li class={['plate', { dim: group !== 'asking' && !here && !reachable }]}>
            <button
              class="who"
              title={people.about({ name: player.name })}
              onclick={() => showPerson(player)}
            >
              <Face {player} {here} />
              <span>
                <b><Name {...naming(player)} /></b>
                {#if group === 'friend'}
                  <small>{inviting.sitsWithMe(player.id) ? t.atYourTable : here ? t.here : t.away}</small>
                {/if}
              </span>
            </button>
            {#if group === 'asking'}
              <Button
                kind="gold"
                round
                icon="check"
                aria-label={t.to({ action: t.accept, name: player.name })}
                onclick={() => contacts.change('befriend', player)}
              />
              <Button
                kind="quiet"
                round
                icon="close"
                aria-label={t.to({ action: t.decline, name: player.name })}
                onclick={() => contacts.change('part', player)}
              />
            {:else if here || reachable}
              <InviteButton friend={player} short />
            {/if}
          </li>
        {/each}
      </ul>
    {:else if group === 'friend' && !sorted.some(({ relation }) => relation === 'asking')}
      <p><span><TeaGlass /></span>{t.noFriends}</p>
    {/if}
  {/each}
  <footer>
    <Button kind="quiet" icon="link" onclick={() => copyText(publicLink(`/p/${session.player?.id}`))}>
      {t.shareProfile}
    </Button>
  </footer>
{:else}
  <Loaded read={contacts.list} />
{/if}

<style>
  h3 {
    margin-bottom: 0.4rem;
    color: var(--brass-light);
    font-size: var(--font-size-100);
  }
  ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.45rem;
    margin: 0 0 1rem;
  }
  li,
  .who {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  li {
    padding: 0.4rem 0.5rem;
    border-radius: var(--radius-pill);
  }
  .who {
    flex: 1;
    min-width: 0;
    border-radius: var(--radius-button);
    line-height: 1.2;
    text-align: start;
  }
  .who > span {
    display: grid;
    grid-template-columns: 100%;
    min-width: 0;
  }
  small {
    color: var(--text-good);
  }
  .dim small {
    color: var(--text-soft);
  }
  .dim :global(.frame) {
    filter: saturate(0.45);
  }
  p {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    margin: 0.5rem 0 1.2rem;
    text-align: center;
  }
  p span {
    width: 4rem;
  }
  footer {
    font-size: var(--font-size-90);
    text-align: center;
  }
  @media (--cramped) {
    li {
      flex-wrap: wrap;
      justify-content: end;
      border-radius: var(--radius-field);
    }
    .who {
      --face-size: 2rem;
      flex-basis: 100%;
      min-height: var(--touch);
    }
  }
</style>
