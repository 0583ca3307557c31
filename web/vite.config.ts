import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { catalogues } from './plugins/catalogues/index.ts';
import { chunks } from './plugins/chunks.ts';
import { largeText } from './plugins/large-text.ts';
import { offline } from './plugins/offline.ts';
import { plainRules } from './plugins/plain-rules.ts';
import { python } from './plugins/python.ts';
import { widths } from './plugins/widths.ts';

const site = 'http://127.0.0.1:8000';

export default defineConfig({
  plugins: [
    svelte(),
    catalogues(),
    chunks(),
    plainRules(),
    python(),
    offline(),
    compression({ include: /^(worker\.js|offline\.json|icon\.svg|assets\/.*\.(js|css|svg|json|mid))$/ }),
  ],
  css: { postcss: { plugins: [widths(), largeText()] } },
  build: {
    // The oldest browsers that the README promises. Firefox 121 is the first with :has().
    target: ['safari16.4', 'ios16.4', 'chrome111', 'edge111', 'firefox121'],
    // Only Safari 16 lacks preloading, and it fetches the same files a moment later.
    modulePreload: { polyfill: false },
    outDir: '../services/pisti_gateway/page',
    emptyOutDir: true,
    // The Content-Security-Policy allows data: addresses for images alone.
    assetsInlineLimit: (file) => (file.endsWith('.svg') ? undefined : false),
    reportCompressedSize: false,
    // A deck's art is one large chunk, loaded only when chosen.
    chunkSizeWarningLimit: 2500,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // So that what Svelte has for other screens alone is not part of the first load.
      treeshake: {
        moduleSideEffects: [{ test: /svelte\/src\/(internal\/client|reactivity)\//, sideEffects: false }],
      },
    },
  },
  server: { proxy: { '/api': { target: site }, '/ws': { target: site, ws: true } } },
});
