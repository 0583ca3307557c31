import { recall, remember } from '../storage';

export type Language = 'en' | 'tr';

/** Each in its own words, so that anyone can find theirs. */
export const languageNames: Record<Language, string> = { en: 'English', tr: 'Türkçe' };

const wishes = [recall<string>('language'), ...navigator.languages.map((tag) => tag.split('-')[0])];
const first = wishes.find((wish): wish is Language => wish === 'en' || wish === 'tr') ?? 'en';
let current = $state(first);
// CSS upper-cases i to İ only where the language is known to be Turkish.
document.documentElement.lang = first;

export const language = {
  get current(): Language {
    return current;
  },
  set current(chosen: Language) {
    current = document.documentElement.lang = chosen;
    remember('language', chosen);
  },
};

/**
 * A feature's texts: `t.title` reads the present language, reactively.
 * English sets the shape, so a missing or extra Turkish text is a type error.
 */
export function messages<T extends object>(texts: { en: T; tr: NoInfer<T> }): Readonly<T> {
  return new Proxy(texts.en, { get: (_, key) => texts[current][key as keyof T] });
}
