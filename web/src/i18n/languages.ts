import names from '../../../libs/pisti_texts/languages.json';

export type Language = keyof typeof names;

/** Each in its own words, so that anyone can find theirs. */
export const languageNames: Record<Language, string> = names;
export const LANGUAGES = Object.keys(names) as Language[];

/** `pt-BR` finds itself, or else `pt`, or else `pt-PT`. */
function nearest(wish: string): Language | undefined {
  const tag = `${wish.toLowerCase()}-`;
  const within = LANGUAGES.filter((each) => tag.startsWith(`${each.toLowerCase()}-`));
  const related = LANGUAGES.filter((each) => each.split('-')[0] === tag.split('-')[0]);
  return within.sort((a, b) => b.length - a.length)[0] ?? related[0];
}

/** The first of the wishes that has a catalogue, or else English. */
export function bestLanguage(wishes: unknown[]): Language {
  return wishes.map((wish) => nearest(String(wish))).find(Boolean) ?? 'en';
}
