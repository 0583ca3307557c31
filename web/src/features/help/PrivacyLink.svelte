<script lang="ts">
  import { privacy as t } from '../../i18n/texts';
  import { seat } from '../../state/seat.svelte';

  /** `aside` opens another tab, so as to keep what has been typed here. So does a seat at the table on show. */
  const { aside = false, onfollow }: { aside?: boolean; onfollow?: () => void } = $props();
</script>

<a href="/privacy" target={aside || seat.here ? '_blank' : undefined} onclick={onfollow}>{t.title}</a>

<style>
  a {
    display: grid;
    place-items: center;
    min-height: var(--touch);
    font-size: var(--font-size-90);
    font-weight: 700;
    text-align: center;
  }
</style>
