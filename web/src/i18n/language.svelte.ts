/** The present language and its texts. It needs no browser, since the build and the tests use it too. */
import { format, type Sections, type Texts, type Values } from './format';
import type { Language } from './languages';

let current = $state<Language>('en');
const known: Partial<Record<Language, Record<string, Record<string, unknown>>>> = {};

export const language = {
  get current(): Language {
    return current;
  },
};

/** Whoever calls this must have given `addTexts` all that is on show. */
export function speak(language: Language): void {
  current = language;
}

function callable(texts: Texts[string], language: Language): unknown {
  if (typeof texts === 'string') return texts;
  if (Array.isArray(texts)) return (values: Values) => format(texts, values, language);
  return Object.fromEntries(Object.entries(texts).map(([key, each]) => [key, callable(each, language)]));
}

export function addTexts(language: Language, sections: Sections): void {
  for (const [name, texts] of Object.entries(sections))
    Object.assign(((known[language] ??= {})[name] ??= {}), callable(texts, language));
}

/** `t.title` reads the present language, reactively. */
export function section<Section extends object>(name: string): Section {
  return new Proxy({} as Section, { get: (_, key: string) => known[current]![name][key] });
}
