<script lang="ts">
  import { common, helpCredits as t } from '../../i18n/texts';
  import { errorText } from '../../net/errors';
  import Fold from '../../ui/Fold.svelte';

  const WORKS = [
    {
      name: 'classic',
      source: 'github.com/younestouati/playing-cards-standard-deck',
      by: 'Chris Aguilar, Byron Knoll, Mike Hall, Warren Lockhart · @younestouati/playing-cards-standard-deck · LGPL 3.0',
      // The LGPL 3.0 is a supplement to the GPL, and must travel with it.
      licences: [
        () => import('../../../node_modules/@younestouati/playing-cards-standard-deck/LICENSE?raw'),
        () => import('./GPL-3.0.txt?raw'),
      ],
    },
    {
      name: 'french',
      source: 'github.com/htdebeer/SVG-cards',
      by: 'David Bellot, Huub de Beer · svg-cards · LGPL 2.1',
      licences: [() => import('../../../node_modules/svg-cards/LICENSE?raw')],
    },
    {
      name: 'jumbo',
      source: 'github.com/heruka-urgyen/react-playing-cards',
      by: 'Adrian Kennard · CC0; Ilya Malyanov · @heruka_urgyen/react-playing-cards · MIT',
      licences: [() => import('../../../node_modules/@heruka_urgyen/react-playing-cards/LICENSE?raw')],
    },
    {
      name: 'headings',
      source: 'github.com/undercasetype/Fraunces',
      by: 'The Fraunces Project Authors · Fraunces · SIL OFL 1.1',
      licences: [() => import('../../../node_modules/@fontsource/fraunces/LICENSE?raw')],
    },
    {
      name: 'text',
      source: 'github.com/googlefonts/manrope',
      by: 'The Manrope Project Authors · Manrope · SIL OFL 1.1',
      licences: [() => import('../../../node_modules/@fontsource-variable/manrope/LICENSE?raw')],
    },
    {
      name: 'synthesizer',
      source: 'github.com/g200kg/webaudio-tinysynth',
      by: 'Tatsuya Shinyagaito · webaudio-tinysynth · Apache 2.0',
      licences: [() => import('../../../node_modules/webaudio-tinysynth/LICENSE?raw')],
    },
    {
      name: 'page',
      source: 'github.com/sveltejs/svelte',
      by: 'Svelte · MIT',
      licences: [() => import('../../../node_modules/svelte/LICENSE.md?raw')],
    },
    {
      name: 'socket',
      source: 'github.com/cloudflare/partykit',
      by: 'Joe Walnes, PartyKit · PartySocket · MIT',
      licences: [() => import('../../../node_modules/partysocket/LICENSE.txt?raw')],
    },
    {
      name: 'offline',
      source: 'github.com/GoogleChrome/workbox',
      by: 'Google LLC · Workbox · MIT',
      licences: [() => import('../../../node_modules/workbox-precaching/LICENSE?raw')],
    },
    {
      name: 'python',
      source: 'github.com/pyodide/pyodide',
      by: 'Pyodide · MPL 2.0; Python · PSF; NumPy · BSD; Pydantic · MIT; Jake Archibald · idb · ISC',
      licences: [
        () => import('./MPL-2.0.txt?raw'),
        () => import('./PSF-2.0.txt?raw'),
        () => import('../../../python/packages/licences.txt?raw'),
        () => import('../../../node_modules/idb/LICENSE?raw'),
      ],
    },
    {
      name: 'hash',
      source: 'github.com/paulmillr/noble-hashes',
      by: 'Paul Miller · @noble/hashes · MIT',
      licences: [() => import('../../../node_modules/@noble/hashes/LICENSE?raw')],
    },
    {
      name: 'names',
      source: 'github.com/nodeca/unhomoglyph',
      by: 'Unicode, Inc. · confusables · Unicode License; Vitaly Puzrin · unhomoglyph · MIT',
      licences: [() => import('unhomoglyph/LICENSE?raw')],
    },
    {
      name: 'qr',
      source: 'github.com/unjs/uqr',
      by: 'Project Nayuki, Anthony Fu · uqr · MIT',
      licences: [() => import('../../../node_modules/uqr/LICENSE?raw')],
    },
    {
      name: 'devices',
      source: 'github.com/bowser-js/bowser',
      by: 'Dustin Diaz · Bowser · MIT',
      licences: [() => import('../../../node_modules/bowser/LICENSE?raw')],
    },
  ] as const;
</script>

<p class="intro">{t.intro}</p>
<div class="folds">
  {#each WORKS as { name, source, by, licences } (name)}
    <Fold title={t.works[name]} note={by}>
      <p class="source">
        {t.source}: <a href="https://{source}" target="_blank" rel="noreferrer">{source}</a>
      </p>
      {#await Promise.all(licences.map((load) => load()))}
        <p>{common.loading}</p>
      {:then texts}
        <pre lang="en">{texts.map((text) => text.default).join('\n\n')}</pre>
      {:catch error}
        <p>{errorText(error)}</p>
      {/await}
    </Fold>
  {/each}
</div>

<style>
  .source {
    margin: 0 0 0.75rem;
    overflow-wrap: anywhere;
  }

  pre {
    margin: 0;
    color: var(--text-soft);
    font-size: var(--font-size-81);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  @media (--cramped) {
    pre {
      white-space: pre-line;
    }
  }
</style>
