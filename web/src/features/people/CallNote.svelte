<!-- A friend's invitation. It keeps to the top, far from the hand, and never takes the focus. -->
<script lang="ts">
  import { people as t } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import { isolated } from '../../ui/figures/chairs';
  import Face from '../../ui/figures/Face.svelte';
  import { calls } from './calls.svelte';

  const { floating }: { floating: boolean } = $props();
</script>

{#each calls.shown ? [calls.shown] : [] as call (call.table)}
  <aside class={['note', { floating }]} aria-label={t.invitation}>
    <Face player={call.player} />
    <p>{t.invitesYou({ name: isolated(call.player.name) })}</p>
    <Button onclick={() => calls.join(call)}>{t.join}</Button>
    <Button kind="wood" round icon="close" aria-label={t.dismiss} onclick={() => calls.dismiss(call)} />
  </aside>
{/each}

<style>
  aside {
    --face-size: 2.4rem;
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.4rem;
    margin: 0.3rem 0.6rem 0.5rem;
    padding: 0.2rem 0.4rem 0.35rem;
    animation: drop 0.25s ease-out;
  }
  .floating {
    position: fixed;
    inset: calc(max(var(--top), env(safe-area-inset-top)) + 0.3rem) 3.6rem auto;
    z-index: var(--layer-call);
    max-width: 26rem;
    margin: 0 auto;
  }
  /* The menu stays within reach. */
  @media (--phone) {
    .floating {
      right: 0.4rem;
    }
  }
  /* A narrow table has no room for it between the top bar's buttons, so it hangs under them. */
  @media (--narrow) {
    :global(body:has(.room)) .floating {
      inset-inline: 0.5rem;
      margin-top: calc(3.3rem + var(--notice-height, 0px));
    }
  }
  @media (--small-phone) {
    .floating > :global(span) {
      display: none;
    }
    .floating p {
      padding-left: 0.2rem;
    }
  }
  p {
    flex: 1;
    font-size: var(--font-size-88);
    font-weight: 800;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  aside > :global(button:not(.round)) {
    padding-inline: 0.8rem;
  }
  aside :global(:focus-visible) {
    outline-color: var(--ink);
  }
  @media (--cramped) {
    aside {
      flex-wrap: wrap;
      margin-inline: 0.3rem;
    }
    .floating {
      inset-inline: 0.3rem;
      margin-top: calc(3.3rem + var(--notice-height, 0px));
    }
    aside > :global(span) {
      display: none;
    }
    p {
      flex-basis: 100%;
      padding-top: 0.3rem;
    }
    aside > :global(button:not(.round)) {
      flex: 1;
    }
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: translateY(-1rem);
    }
  }
</style>
