import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { catalogues } from './plugins/catalogues/index.ts';

export default defineConfig({
  plugins: [svelte(), catalogues()],
  test: {
    setupFiles: ['plugins/catalogues/testing.ts'],
    include: ['{src,plugins}/**/*.test.ts', '*.test.ts'],
  },
});
