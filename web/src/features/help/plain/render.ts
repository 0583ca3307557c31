/** Runs at build time. */
import { render } from 'svelte/server';
import type { Sections } from '../../../i18n/format';
import { addTexts, speak } from '../../../i18n/language.svelte';
import type { Language } from '../../../i18n/languages';
import PlainRules from './PlainRules.svelte';

export function rulesIn(language: Language, texts: Sections): string {
  addTexts(language, texts);
  speak(language);
  return render(PlainRules, { props: { language } }).body.replace(/<!--.*?-->/g, '');
}
