<!-- The frame of a screen that is read rather than played. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../../i18n/texts';
  import Button from '../../ui/Button.svelte';
  import Logo from '../../ui/Logo.svelte';
  import { navigate } from '../../ui/navigation/router.svelte';
  import Wall from '../../ui/Wall.svelte';
  import MenuButton from '../menu/MenuButton.svelte';

  const { narrow = false, children }: { narrow?: boolean; children: Snippet } = $props();
</script>

<Wall>
  <MenuButton />
  <a href="/"><Logo /></a>
  <Button kind="wood" round icon="home" aria-label={common.lobby} onclick={() => navigate('/')} />
</Wall>
<main class={['panel', { narrow }]}>{@render children()}</main>

<style>
  a {
    font-size: min(clamp(var(--font-size-200), 6vmin, var(--font-size-280)), var(--font-size-logo));
    line-height: 1;
    text-decoration: none;
  }
  main {
    width: min(64rem, 100% - 22px);
    margin: 1.5rem auto;
    padding: clamp(0.75rem, 3vw, 1.75rem);
  }
  .narrow {
    width: min(32rem, 100% - 22px);
  }
  @media (--cramped) {
    main,
    .narrow {
      width: calc(100% - 0.5rem);
      margin-block: 1rem;
      padding-inline: var(--gutter);
    }
  }
</style>
