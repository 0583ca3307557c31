import js from '@eslint/js';
import imports, { createNodeResolver } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { zones } from './layers.js';
import svelteConfig from './svelte.config.js';
import texts from './text-rule.js';
import theme from './theme-rule.js';

export default [
  { ignores: ['python/packages', 'src/i18n/texts.ts', 'src/protocol/types.ts'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    plugins: { imports },
    settings: { 'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.js'] })] },
    rules: {
      'imports/no-restricted-paths': ['error', { zones }],
      'imports/order': [
        'error',
        {
          groups: ['builtin', 'external', ['parent', 'sibling', 'index']],
          alphabetize: { order: 'asc', caseInsensitive: true },
        },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, svelteConfig } },
  },
  {
    files: ['src/{app,features,state,ui}/**'],
    // These fetch the page's own files.
    ignores: [
      '**/offline/{worker.js,python-worker.ts,files.ts}',
      '**/ahead.ts',
      '**/jukebox.ts',
      '**/*.test.ts',
    ],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'fetch', message: 'Use `read`, or `call` within an Action.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: "CallExpression[callee.name='call'][arguments.0.value=/^GET /]", message: 'Use `read`.' },
      ],
    },
  },
  ...texts,
  ...theme,
];
