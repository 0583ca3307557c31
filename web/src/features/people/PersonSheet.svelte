<!-- All that can be done about one person. -->
<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { common, personSheet as t } from '../../i18n/texts';
  import { session } from '../../net/session.svelte';
  import { contacts, followPresence, type Change } from '../../state/contacts.svelte';
  import { me } from '../../state/me.svelte';
  import type { Subject } from '../../state/personSheet.svelte';
  import { seat } from '../../state/seat.svelte';
  import Button from '../../ui/Button.svelte';
  import { isolated, nameAmong } from '../../ui/figures/chairs';
  import Face from '../../ui/figures/Face.svelte';
  import Name from '../../ui/figures/Name.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import { mattersOf } from './matters';
  import NextStep from './NextStep.svelte';
  import ReportForm from './ReportForm.svelte';
  import Standing from './Standing.svelte';

  const { subject, onclose }: { subject: Subject; onclose: () => void } = $props();
  const { player } = $derived(subject);
  const contact = $derived(contacts.of(player.id));
  const relation = $derived(contact?.relation);
  const profile = $derived(`/p/${player.id}`);
  const others = $derived([session.player, ...(contacts.all ?? []).map((each) => each.player)]);
  let step = $state<'choose' | 'block' | 'part' | 'report' | 'thanks'>('choose');

  followPresence();

  async function change(what: Change) {
    if (await contacts.change(what, player)) step = 'choose';
  }

  // In a tab of its own, so that a seated player stays present at the table.
  const showProfile = () => (seat.here ? open(profile) : navigate(profile));

  /** The button that led to this step has gone. */
  function keepFocus(part: HTMLElement) {
    if (document.activeElement === document.body) part.focus();
  }
</script>

<div class="baize person">
  <Face {player} here={contact?.here} />
  <div>
    <h3><Name {...nameAmong(player, others)} whole /></h3>
    <Standing id={player.id} />
  </div>
</div>

{#key `${step} ${relation === 'blocked'}`}
  <div class="step" tabindex="-1" {@attach keepFocus}>
    {#if step === 'choose'}
      <NextStep {player} />
      {#if route.path !== profile}<Button icon="trophy" onclick={showProfile}>{t.profile}</Button>{/if}
      {#if relation === 'friend'}
        <Button kind="quiet" onclick={() => (step = 'part')}>{t.remove}</Button>
      {:else if relation === 'asking' || relation === 'asked'}
        <Button kind="quiet" onclick={() => change('part')}>
          {relation === 'asking' ? t.decline : t.withdraw}
        </Button>
      {/if}
      <div class="pair">
        {#if relation === 'blocked'}
          <Button kind="quiet" onclick={() => change('unblock')}>{t.unblock}</Button>
        {:else}
          <Button kind="quiet" icon="mute" onclick={() => (step = 'block')}>{t.block}</Button>
        {/if}
        <Button kind="quiet" icon="flag" onclick={() => (step = 'report')}>{t.report}</Button>
      </div>
      {#if me.value?.moderator}
        <Lazy load={() => import('../moderation/OnSheet.svelte')}>
          {#snippet children(OnSheet)}<OnSheet {subject} ondone={onclose} />{/snippet}
        </Lazy>
      {/if}
    {:else if step === 'report'}
      <ReportForm
        matters={mattersOf(subject)}
        evidence={t.evidence}
        onsent={() => (step = 'thanks')}
        oncancel={() => (step = 'choose')}
      />
    {:else if step === 'thanks'}
      <p role="status"><b>{t.thanks}</b></p>
      {#if relation !== 'blocked'}
        <p>{t.blockMeans}</p>
        <Button kind="danger" icon="mute" onclick={() => change('block')}>{t.blockToo}</Button>
      {/if}
      <Button onclick={onclose}>{t.done}</Button>
    {:else}
      {const what = $derived(step)}
      <p>{what === 'block' ? t.blockMeans : t.removeSure({ name: isolated(player.name) })}</p>
      <div class="pair">
        <Button kind="quiet" onclick={() => (step = 'choose')}>{common.cancel}</Button>
        <Button kind="danger" onclick={() => change(what)}>{what === 'block' ? t.block : t.remove}</Button>
      </div>
    {/if}
  </div>
{/key}

<style>
  .person {
    --face-size: clamp(3.2rem, 12dvh, 5rem);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.9rem;
    margin: 4px 4px 1rem;
    padding: 0.7rem 0.9rem;
  }
  .person div {
    min-width: 0;
  }
  h3 {
    font-size: var(--font-size-140);
    text-shadow: var(--shadow-heading);
  }
  .step {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
  }
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .pair > :global(button) {
    flex: auto;
    padding-inline: 0.5rem;
  }
  p {
    text-align: center;
  }
  b {
    color: var(--text-good);
  }
  @media (--cramped) {
    .person {
      flex-direction: column;
      gap: 0.3rem;
      padding-inline: var(--gutter);
      text-align: center;
    }
    .person div {
      max-width: 100%;
    }
  }
</style>
