<!-- One report. Acts leave it open, since it often takes more than one. -->
<script lang="ts">
  import { dateText } from '../../i18n/dates';
  import { moderation as t, sanctions as told } from '../../i18n/texts';
  import type { Report, Sanctioned } from '../../protocol';
  import { Action } from '../../state/action.svelte';
  import Button from '../../ui/Button.svelte';
  import Sentence from '../../ui/Sentence.svelte';
  import { durationText } from '../sanctions/durations';
  import { LISTS, moderate } from './acts';
  import Evidence from './Evidence.svelte';
  import Measures from './Measures.svelte';
  import Who from './Who.svelte';

  interface Props {
    report: Report;
    /** Those on this report's player. */
    sanctions: Sanctioned[];
  }

  const { report, sanctions }: Props = $props();
  const name = $derived(report.name === '' ? t.unknown : (report.name ?? ''));
  const player = $derived(
    report.now ?? { id: report.player, name, portrait: null, verified: false, engine: false },
  );

  const group = $derived(
    report.kind === 'group_name' || report.kind === 'group_notice' ? report.room : undefined,
  );
  const place = $derived(report.game ? t.inGame : report.room === 'lobby' ? t.inLobby : t.atTable);

  let acted = $state(false);
  const closing = new Action({ changes: LISTS });

  const ondone = () => (acted = true);
  const close = () =>
    closing.run(() => moderate({ kind: 'dismiss', player: report.player, report: report.id }));
</script>

<article class="baize">
  <Who {player}>
    {[t.kinds[report.kind], !group && place, dateText(report.at)].filter(Boolean).join(' · ')}
  </Who>
  {#if report.name && report.name !== player.name}<p>{t.formerly} <b><bdi>{report.name}</bdi></b></p>{/if}
  {#if group}
    {#each report.evidence as { id, text } (id)}<blockquote class="note"><bdi>{text}</bdi></blockquote>{/each}
  {:else if report.kind !== 'name'}
    <Evidence {report} {ondone} />
  {/if}
  {#if report.deals.length}
    <p class="deals">
      {#each report.deals as deal, index (deal)}<a href="/deal/{deal}">
          {t.deal({ number: index + 1 })}
        </a>{/each}
    </p>
  {/if}
  <p>
    <Sentence text={(name) => t.reportedBy({ name })}>
      <b><bdi>{report.reporter?.name || t.deleted}</bdi></b>
    </Sentence>
    {#if report.note}<q><bdi>{report.note}</bdi></q>{/if}
  </p>
  {#each sanctions as { kind, seconds } (kind)}
    <p class="plate">{t.done[kind]} · {told.left({ time: durationText(Math.ceil(seconds / 60)) })}</p>
  {/each}
  <Measures {player} {group} {ondone} />
  <Button kind={acted ? 'gold' : 'quiet'} icon="check" disabled={closing.busy} onclick={close}>
    {t.close}
  </Button>
</article>

<style>
  .deals {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1rem;
  }
  a {
    color: inherit;
    font-weight: 700;
  }
  article {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.7rem;
    padding: 0.8rem 0.7rem 0.9rem;
  }
  p {
    overflow: hidden;
    font-size: var(--font-size-90);
    overflow-wrap: anywhere;
  }
  blockquote {
    margin: 2px;
    padding: 0.35rem 0.7rem;
    overflow: hidden;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  q {
    display: block;
  }
  .plate {
    padding: 0.3rem 0.7rem;
    color: var(--brass-light);
    font-weight: 700;
    text-align: center;
  }
  @media (--cramped) {
    article {
      padding-inline: var(--gutter);
    }
  }
</style>
