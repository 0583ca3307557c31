/** Vitest's set-up: every test has all the texts and begins in English. `speak('tr')` changes that. */
import { beforeEach } from 'vitest';
import { addTexts, speak } from '../../src/i18n/language.svelte';
import { LANGUAGES } from '../../src/i18n/languages';
import { readCatalogues, sectionsOf } from './read.ts';

const catalogues = readCatalogues();
for (const language of LANGUAGES) addTexts(language, sectionsOf(catalogues, language));

beforeEach(() => speak('en'));
