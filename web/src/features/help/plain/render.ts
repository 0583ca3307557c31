/** Runs at build time. */
import { render } from 'svelte/server';
import { languageNames, speak, type Language } from '../../../i18n/messages.svelte';
import PlainRules from './PlainRules.svelte';

export function rulesByLanguage(): [Language, string][] {
  return (Object.keys(languageNames) as Language[]).map((language) => {
    speak(language);
    return [language, render(PlainRules, { props: { language } }).body.replace(/<!--.*?-->/g, '')];
  });
}
