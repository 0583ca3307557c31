/** Part of the head start's script, so that the shell's texts come beside the main script. */
import { recall } from '../storage';
import type { Sections } from './format';
import { bestLanguage, type Language } from './languages';

const PATIENCE_MS = 30_000;

/** The build puts the file's address here. In such an address, `*` stands for the language. */
export const SHELL_TEXTS = import.meta.env.PROD ? '__TEXTS_shell__' : '/texts/*';

const downloads = new Map<string, Promise<Sections>>();

/** The visitor's own choice, or else their browser's. */
export const visitorsLanguage = (): Language => bestLanguage([recall('language'), ...navigator.languages]);

async function fetchTexts(address: string): Promise<Sections> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${address} answered ${response.status}`);
    return await response.json();
  } catch (error) {
    downloads.delete(address);
    throw error;
  }
}

/** Each file is fetched once, unless that fails. */
export function download(file: string, language: Language): Promise<Sections> {
  const address = file.replace('*', language);
  if (!downloads.has(address)) downloads.set(address, fetchTexts(address));
  return downloads.get(address)!;
}
