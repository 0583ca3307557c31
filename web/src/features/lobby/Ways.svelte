<!-- Who is here, and the ways to a table besides Play now. -->
<script lang="ts">
  import { lobby as t } from '../../i18n/texts';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import { withFriends } from '../setup/setup';
  import PlayComputer from './PlayComputer.svelte';

  const { here }: { here: number } = $props();
</script>

<div class="ways">
  <!-- The count comes a moment after the reader does. -->
  <p>{t.here({ count: Math.max(here, 1) })}</p>
  <PlayComputer />
  <Button kind="wood" icon="people" onclick={() => ask({ type: 'open', setup: withFriends() })}>
    {t.inviteFriends}
  </Button>
</div>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3rem 0.6rem;
    margin-top: 0.8rem;
  }
  p {
    align-self: center;
    margin: 0 0.4rem;
    color: var(--brass-light);
    font-weight: 700;
    text-align: center;
    text-shadow: 0 1px 3px var(--black);
  }
  p::before {
    content: '';
    display: inline-block;
    width: 0.6em;
    height: 0.6em;
    margin-right: 0.45em;
    border-radius: 50%;
    background: var(--text-good);
    box-shadow: 0 0 0.5em var(--text-good);
  }
  @media (--small-tablet) {
    .ways {
      margin-top: 0.6rem;
      font-size: var(--font-size-85);
    }
    p {
      flex-basis: 100%;
    }
    .ways > :global(.computer) {
      flex: 5 1 0;
    }
    .ways > :global(button) {
      flex: 2 1 0;
      padding-inline: 0.7rem;
    }
  }
  @media (--cramped) {
    .ways {
      flex-flow: column;
      gap: 0.5rem;
    }
    .ways > :global(:is(p, .computer, button)) {
      flex: none;
    }
  }
  /* On a phone held sideways, a second row would push the tables out of sight. */
  @media (--short) {
    .ways {
      flex-wrap: nowrap;
      margin-top: 0.5rem;
      font-size: var(--font-size-80);
    }
    p {
      flex-basis: auto;
      margin: 0;
    }
    .ways > :global(:is(.computer, button)) {
      flex: 0 1 auto;
    }
  }
</style>
