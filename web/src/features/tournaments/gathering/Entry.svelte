<!-- The reader's way into a tournament, or where they stand with it. -->
<script lang="ts">
  import { labelled } from '../../../i18n/punctuation';
  import { shell, tournamentEntry as t, tournamentPlan as planTexts } from '../../../i18n/texts';
  import { call } from '../../../net/api';
  import { changeProfile } from '../../../net/identity';
  import type { EventUpdate, Player } from '../../../protocol';
  import { Action } from '../../../state/action.svelte';
  import { overlay } from '../../../state/overlay.svelte';
  import Button from '../../../ui/Button.svelte';
  import Face from '../../../ui/figures/Face.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { isPlanned, roundsRemain } from './admission';

  const { update, player }: { update: EventUpdate; player: Player } = $props();
  const { event, you } = $derived(update);
  const begun = $derived(event.phase !== 'gathering');
  const acting = new Action();
  const known = $derived(player.name);
  let name = $derived(known);

  const enter = () => call('PUT /api/events/{event}/entry', { event: event.id });

  const advice = $derived(begun ? t.nextRound : isPlanned(event) ? t.comeOnTime : t.seatComes);

  function answer(coming: boolean) {
    void acting.run(async () => {
      if (name.trim() !== known) await changeProfile({ name });
      await call('PUT /api/events/{event}/entry', { event: event.id, body: { coming } });
    });
  }

  function join(submission: SubmitEvent) {
    submission.preventDefault();
    answer(true);
  }
</script>

{#if you.state === 'removed'}
  <p class="note" role="status">{t.removed}</p>
{:else if you.state === 'withdrawn'}
  <div class="note">
    <p role="status">{t.withdrawn}</p>
    {#if roundsRemain(event)}
      <Button disabled={acting.busy} onclick={() => acting.run(enter)}>
        {t.comeBack}
      </Button>
    {/if}
  </div>
{:else if you.declined}
  <div class="note">
    <p role="status">{t.declined}</p>
    <Button disabled={acting.busy} onclick={() => acting.run(enter)}>{t.comeAfterAll}</Button>
  </div>
{:else if you.away}
  <div class="note">
    <p role="status">
      <b>{t.missed({ round: event.round })}</b>{roundsRemain(event) ? t.stayForNext : t.missedLast}
    </p>
  </div>
{:else if you.state === 'in'}
  {#if !you.has_sat && roundsRemain(event)}
    <div class="note">
      <Face {player} />
      <p role="status"><b>{t.entered}</b>{advice}</p>
      <button
        class="rename"
        aria-label={labelled(shell.profile, player.name)}
        onclick={() => (overlay.open = 'profile')}
      >
        <bdi>{player.name}</bdi><Icon name="edit" />
      </button>
    </div>
  {/if}
{:else if roundsRemain(event)}
  <form onsubmit={join}>
    {#if isPlanned(event)}<h2>{planTexts.areYouComing}</h2>{/if}
    <Face {player} />
    <label>
      {t.yourName}
      <input
        type="text"
        bind:value={name}
        autocomplete="off"
        spellcheck="false"
        required
        onfocus={(focus) => focus.currentTarget.select()}
      />
    </label>
    <Button kind={you.organiser ? 'teal' : 'gold'} large type="submit" disabled={acting.busy}>
      {t.join}
    </Button>
    {#if isPlanned(event) || !(begun || you.organiser)}
      <Button kind="quiet" disabled={acting.busy} onclick={() => answer(false)}>{t.decline}</Button>
    {/if}
    {#if begun}<small>{t.late}</small>{/if}
  </form>
{:else if !you.organiser}
  <small>{t.tooLate}</small>
{/if}

<style>
  .note {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem 0.7rem;
    padding: 0.6rem 0.8rem;
  }
  p {
    flex: 1 1 10rem;
    font-size: var(--font-size-90);
    font-weight: 600;
    line-height: 1.25;
  }
  b {
    display: block;
    font: 700 var(--font-size-120) var(--font-display);
  }
  .rename {
    display: flex;
    flex-basis: 100%;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-height: var(--touch);
    margin-block: -0.5rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--cobalt);
    font: 700 var(--font-size-100) var(--font-display);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  form {
    --face-size: 4rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: 0.7rem;
  }
  label {
    display: grid;
    font-size: var(--font-size-85);
  }
  input[type='text'] {
    font: 700 var(--font-size-125) var(--font-display);
  }
  h2 {
    color: var(--brass-light);
    font-size: var(--font-size-120);
    text-align: center;
  }
  form > :global(button),
  h2,
  small {
    grid-column: 1 / -1;
  }
  small {
    color: var(--text-soft);
    text-align: center;
  }
  @media (--cramped) {
    .note {
      padding-inline: var(--gutter);
      text-align: center;
    }
    form {
      --face-size: 3rem;
      grid-template-columns: 100%;
    }
    form > :global(span) {
      justify-self: center;
    }
    label {
      grid-template-columns: 100%;
    }
  }
</style>
