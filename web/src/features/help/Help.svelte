<script lang="ts">
  import '../../ui/theme/ornaments.css';
  import { help as t, helpGuide, helpTables, helpTournaments, shell } from '../../i18n/texts';
  import { ask } from '../../state/requests';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import LanguageChoice from '../../ui/LanguageChoice.svelte';
  import { closeLayers } from '../../ui/navigation/layers.svelte';
  import { navigate, route } from '../../ui/navigation/router.svelte';
  import Bluff from './Bluff.svelte';
  import Credits from './Credits.svelte';
  import './help.css';
  import Questions from './Questions.svelte';
  import Rules from './Rules.svelte';
  import Scoring from './Scoring.svelte';
  import Strategy, { PARTS } from './Strategy.svelte';
  import { GUIDE_ICONS, TABLES_ICONS, TOURNAMENTS_ICONS } from './topics';
  import Topics from './Topics.svelte';

  type Chapter = keyof typeof t.chapters;

  /** `sheet` is for the help in a dialog, which has the title. */
  const { sheet = false, offersLesson = true }: { sheet?: boolean; offersLesson?: boolean } = $props();
  const id = $props.id();
  const ICONS: Record<Chapter, IconName> = {
    rules: 'book',
    scoring: 'star',
    strategy: 'cap',
    bluff: 'mask',
    tables: 'people',
    guide: 'home',
    questions: 'chat',
    credits: 'crown',
  };
  const CHAPTERS = Object.keys(ICONS) as Chapter[];

  const part = $derived(PARTS.find((name) => name === route.hash));
  let chapter = $derived(part ? 'strategy' : (CHAPTERS.find((name) => name === route.hash) ?? 'rules'));

  function show(name: Chapter): void {
    chapter = name;
    // Over a table, the address is the table's.
    if (route.path === '/help') navigate(`/help#${name}`, { replace: true });
  }

  function learn(): void {
    closeLayers();
    ask({ type: 'learn' });
  }

  function onkeydown({ key }: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    show(CHAPTERS[(CHAPTERS.indexOf(chapter) + step + CHAPTERS.length) % CHAPTERS.length]);
    document.getElementById(`${id}-${chapter}`)?.focus();
  }
</script>

{#if !sheet}<h1>{shell.help}</h1>{/if}
<div class="help">
  <div class="language"><LanguageChoice bare /></div>
  <div role="tablist" aria-label={t.contents}>
    {#each CHAPTERS as name (name)}
      <button
        role="tab"
        id="{id}-{name}"
        aria-selected={name === chapter}
        aria-controls={id}
        tabindex={name === chapter ? 0 : -1}
        onclick={() => show(name)}
        {onkeydown}
      >
        <Icon name={ICONS[name]} />{t.chapters[name]}
      </button>
    {/each}
  </div>
  <div role="tabpanel" {id} aria-labelledby="{id}-{chapter}" tabindex="0">
    <h2 class="sr-only">{t.chapters[chapter]}</h2>
    {#if chapter === 'rules'}
      {#if offersLesson}
        <div class="learn">
          <p>{t.learnPitch}</p>
          <Button kind="gold" icon="play" onclick={learn}>{t.learn}</Button>
        </div>
      {/if}
      <Rules />
    {:else if chapter === 'scoring'}
      <Scoring />
    {:else if chapter === 'strategy'}
      <Strategy sought={part} />
    {:else if chapter === 'bluff'}
      <Bluff />
    {:else if chapter === 'tables'}
      <Topics intro={helpTables.intro} topics={helpTables.topics} icons={TABLES_ICONS} />
      <h2 class="divider">{helpTournaments.title}</h2>
      <Topics intro={helpTournaments.intro} topics={helpTournaments.topics} icons={TOURNAMENTS_ICONS} />
    {:else if chapter === 'guide'}
      <Topics intro={helpGuide.intro} topics={helpGuide.topics} icons={GUIDE_ICONS} />
    {:else if chapter === 'questions'}
      <Questions />
    {:else}
      <Credits />
    {/if}
  </div>
</div>

<style>
  h1 {
    margin-bottom: 1rem;
  }
  .help {
    position: relative;
    container-type: inline-size;
  }
  /* A dialog is centred: a short chapter would move the tabs from under the finger. */
  :global(dialog) .help {
    min-height: calc(100dvh - 8.5rem);
  }
  .language {
    max-width: 12rem;
    margin: 0 0 0.6rem auto;
  }
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    margin-bottom: 1.1rem;
    padding: 4px;
    border-radius: var(--radius-tile);
    background: var(--well);
  }
  [role='tab'] {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: center;
    gap: 0 0.45rem;
    min-height: 2.9rem;
    border-radius: var(--radius-field);
    font-size: var(--font-size-95);
    font-weight: 800;
  }
  [role='tab']:hover {
    color: var(--brass-light);
  }
  [role='tab'][aria-selected='true'] {
    background: var(--gold);
    box-shadow: 0 2px 0 var(--brass-dark);
    color: var(--ink);
  }
  .learn {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem 1.25rem;
    margin-bottom: 1.1rem;
    padding: 0 0 1.1rem;
    border-bottom: 1px solid var(--line);
    font-weight: 700;
    text-align: center;
  }
  @container (max-width: 45rem) {
    [role='tab'] {
      flex-direction: column;
      padding-top: 4px;
      font-size: var(--font-size-81);
    }
  }
  @container (max-width: 31.25rem) {
    [role='tab'] {
      flex-basis: 22%;
    }
  }
  @media (--cramped) {
    [role='tab'] {
      flex-basis: auto;
      min-height: var(--touch);
      padding: 0 var(--gutter);
      font-size: var(--font-size-88);
    }
    [role='tab'] > :global(svg) {
      display: none;
    }
  }
</style>
