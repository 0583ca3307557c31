<!-- Who is here, and the ways to a table besides Play now. -->
<script lang="ts">
  import { lobby as t, shell } from '../../i18n/texts';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { againstComputers, WITH_FRIENDS } from '../setup/setup';

  const { here }: { here: number } = $props();
</script>

<div class="ways">
  <div class="news">
    <!-- The count comes a moment after the reader does. -->
    <p>{t.here({ count: Math.max(here, 1) })}</p>
    <a href="/daily"><Icon name="calendar" />{shell.daily}</a>
  </div>
  <Button kind="wood" icon="robot" onclick={() => ask({ type: 'open', setup: againstComputers() })}>
    {t.playComputer}
  </Button>
  <Button kind="wood" icon="people" onclick={() => ask({ type: 'open', setup: WITH_FRIENDS })}>
    {t.inviteFriends}
  </Button>
</div>

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 0.6rem;
    margin-top: 0.8rem;
  }
  .news {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0 0.9em;
    margin: 0 0.4rem;
    color: var(--brass-light);
    font-weight: 700;
    text-align: center;
    text-shadow: 0 1px 3px var(--black);
  }
  /* Its target reaches up over the wall's frieze, so that it takes no more height than a line. */
  a {
    z-index: 2;
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    margin: -1.35rem 0 -0.25rem;
    padding: 1.35rem 0 0.25rem;
    text-underline-offset: 0.2em;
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
    .news {
      flex-basis: 100%;
    }
    .ways > :global(button) {
      flex: 1 1 0;
      padding-inline: 0.7rem;
    }
  }
  /* On a phone held sideways, a second row would push the tables out of sight. */
  @media (--short) and (orientation: landscape) {
    .ways {
      flex-wrap: nowrap;
      margin-top: 0.5rem;
      font-size: var(--font-size-80);
    }
    .news {
      flex-basis: auto;
      flex-direction: column;
      margin: 0;
    }
    .ways > :global(button) {
      flex: none;
      padding-inline: 0.7rem;
    }
  }
</style>
