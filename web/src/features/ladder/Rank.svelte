<!-- A rank on the ladder: the highest regular beaten. -->
<script lang="ts">
  import { ladder as t } from '../../i18n/texts';
  import { regularName, TOP_STEP } from '../../ui/figures/ladder';
  import Icon from '../../ui/Icon.svelte';
  import RegularFace from './RegularFace.svelte';

  const { rank, href = '/ladder' }: { rank: number; href?: string } = $props();
</script>

<a class="plate rank" {href}>
  <span class="face"><RegularFace step={rank} /></span>
  <span class="words">
    <b>
      {#if rank === TOP_STEP}<Icon name="crown" />{/if}{t.beat({ name: regularName(rank) })}
    </b>
    {t.rank({ rank })}
  </span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 0.7rem;
    width: fit-content;
    max-width: 100%;
    padding: 0.45rem 0.7rem;
    color: var(--text-soft);
    font-size: var(--font-size-85);
    font-weight: 700;
    line-height: 1.25;
    text-decoration: none;
  }
  .face {
    flex: none;
    width: 2.9rem;
  }
  .words {
    display: grid;
  }
  b {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--brass-light);
    font: 700 var(--font-size-110) / 1.2 var(--font-display);
  }
  @media (--cramped) {
    a {
      flex-direction: column;
      text-align: center;
    }
  }
</style>
