<!-- A season, open or past: its board, its rule, its evenings, and the ways to take it away. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { language } from '../../../i18n';
  import { seasons as t, tournamentStandings as standings } from '../../../i18n/texts';
  import { addressOf } from '../../../net/api';
  import type { Group, Season } from '../../../protocol';
  import Button from '../../../ui/Button.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import PictureSheet from '../picture/PictureSheet.svelte';
  import Evenings from './Evenings.svelte';
  import SeasonBoard from './SeasonBoard.svelte';

  /** `children` are further buttons. */
  const { group, season, children }: { group: Group; season: Season; children?: Snippet } = $props();
  let picturing = $state(false);
</script>

<div class="season">
  <SeasonBoard {season} zone={group.zone} />
  <p>{t.rule}</p>
  <Evenings {season} zone={group.zone} />
  <div class="ways">
    <Button icon="share" onclick={() => (picturing = true)}>{t.picture}</Button>
    {@render children?.()}
  </div>
  <!-- A link cannot carry the key that anyone else would need. -->
  {#if group.role}
    <div class="ways files">
      {#each ['xlsx', 'csv'] as const as kind (kind)}
        <a
          class="link"
          href={addressOf(`GET /api/groups/{group}/seasons/{number}/standings.${kind}`, {
            group: group.id,
            number: season.number,
            lang: language.current,
          })}
          download
        >
          <Icon name="download" />{standings.downloads[kind]}
        </a>
      {/each}
    </div>
  {/if}
</div>
{#if picturing}<PictureSheet {group} {season} onclose={() => (picturing = false)} />{/if}

<style>
  .season {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.8rem;
    padding-top: 0.3rem;
  }
  p {
    color: var(--text-soft);
    font-size: var(--font-size-85);
    text-align: center;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.7rem;
    font-size: var(--font-size-90);
  }
  .files {
    gap: 0 1.2rem;
    margin-top: -0.4rem;
  }
</style>
