import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { catalogues } from './plugins/catalogues/index.ts';

export default defineConfig({
  plugins: [svelte(), catalogues()],
  resolve: { conditions: ['browser'] },
  test: {
    // One thread that keeps its modules costs a third of a fresh one for each file.
    pool: 'threads',
    maxWorkers: 1,
    isolate: false,
    // Or the last run's times would change the order of the files.
    cache: false,
    // With no origin, a stray request fails where it is made.
    environmentOptions: { happyDOM: { url: 'about:blank' } },
    // The first test that wants a scene waits for Python.
    testTimeout: 30_000,
    setupFiles: ['plugins/catalogues/testing.ts'],
    include: ['{src,plugins,music}/**/*.test.ts', '*.test.ts'],
  },
});
