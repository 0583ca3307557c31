<!-- A keeper's notice, on a slip of paper under a pin. -->
<script lang="ts">
  import { groups as t } from '../../i18n/texts';
  import type { PinnedNotice } from '../../protocol';
  import { contacts } from '../../state/contacts.svelte';
  import { isDeleted } from '../../ui/figures/names';

  const { notice }: { notice: PinnedNotice } = $props();
</script>

{#if !contacts.blocks(notice.by.id)}
  <figure class="note" aria-label={t.notice}>
    <p><bdi>{notice.text}</bdi></p>
    {#if !isDeleted(notice.by)}<figcaption><bdi>{notice.by.name}</bdi></figcaption>{/if}
  </figure>
{/if}

<style>
  figure {
    position: relative;
    justify-self: center;
    min-width: min(12rem, 100%);
    max-width: min(24rem, 100%);
    margin-top: 0.3rem;
    padding: 0.8rem var(--gutter) 0.5rem;
    border-radius: var(--radius-tiny);
    box-shadow: 0 4px 12px var(--shade-50);
  }
  figure::before {
    content: '';
    position: absolute;
    top: -0.35rem;
    left: calc(50% - 0.4rem);
    width: 0.8rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--face-red);
    box-shadow: 0 2px 3px var(--shade-50);
  }
  p,
  figcaption {
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  p {
    font-weight: 700;
    line-height: 1.3;
    text-align: center;
  }
  figcaption {
    color: var(--cobalt);
    font: 700 var(--font-size-85) / 1.5 var(--font-display);
    text-align: end;
  }
</style>
