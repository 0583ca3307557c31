<!-- A moderator's word to the reader. It is no dialog, so a game goes on beneath it. -->
<script lang="ts">
  import { sanctions as t } from '../../i18n/texts';
  import type { Notice } from '../../protocol';
  import Button from '../../ui/Button.svelte';
  import { durationText } from './durations';
  import { putAway } from './notices.svelte';
  import Reason from './Reason.svelte';

  const { notice }: { notice: Notice } = $props();
</script>

<div class="note told">
  <p>
    <strong>
      {notice.seconds ? t.mutedFor({ time: durationText(Math.ceil(notice.seconds / 60)) }) : t.nameReset}
    </strong>
    <Reason reason={notice.reason} />
  </p>
  <Button kind="wood" round icon="check" aria-label={t.understood} onclick={() => putAway(notice.kind)} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    width: min(28rem, 100vw - 1rem);
    margin-bottom: 0.4rem;
    padding: 0.4rem 0.5rem 0.5rem 0.9rem;
    pointer-events: auto;
  }
  p {
    flex: 1;
    min-width: 0;
    font-size: var(--font-size-88);
    line-height: 1.25;
  }
  :global(body:has(.room)) div {
    width: auto;
    margin: 0;
    border-radius: 0;
  }
  @media (--cramped) {
    div {
      gap: 0.3rem;
      width: auto;
      margin: 0;
      padding-inline: var(--gutter) 0.3rem;
      border-radius: 0;
    }
  }
</style>
