/** Sees to it that whatever is on show has its texts, in the present language. */
import { remember } from '../storage';
import { download, SHELL_TEXTS, visitorsLanguage } from './download';
import { addTexts, speak } from './language.svelte';
import { type Language, LANGUAGES } from './languages';

const inUse = new Set([SHELL_TEXTS]);
/** Not reactive, or a screen that awaits its texts would start afresh at each change of language. */
let spoken = visitorsLanguage();
let wanted = spoken;

const load = async (file: string, language: Language) => addTexts(language, await download(file, language));

async function changeTo(chosen: Language): Promise<void> {
  wanted = chosen;
  // A screen may open meanwhile.
  for (let loaded = 0; loaded < inUse.size;) {
    loaded = inUse.size;
    await Promise.all([...inUse].map((file) => load(file, chosen)));
  }
  if (wanted !== chosen) return;
  speak((spoken = chosen));
  // CSS upper-cases i to İ only where the language is known to be Turkish.
  document.documentElement.lang = chosen;
}

/** If a download fails, this rejects and nothing has changed. Of two choices, the later holds. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  await changeTo(chosen);
  if (wanted === chosen) remember('language', chosen);
}

async function use(file: string): Promise<void> {
  // The language may change meanwhile.
  for (let loaded: Language | undefined; loaded !== spoken;) await load(file, (loaded = spoken));
  inUse.add(file);
}

/** The build wraps each `import()` in this, with the file of texts that the imported code reads. */
export async function withTexts<Module>(code: Promise<Module>, file: string): Promise<Module> {
  const [module] = await Promise.all([code, file && use(file)]);
  return module;
}

/**
 * No text may be read before this is done. The visitor's language has a second try. After that any will do:
 * offline, only one has been kept.
 */
export async function loadFirstTexts(): Promise<void> {
  for (const each of [spoken, spoken, ...LANGUAGES.filter((other) => other !== spoken)]) {
    try {
      return await changeTo(each);
    } catch {
      continue;
    }
  }
  // As when the main script fails, index.html's note stays and says to reload.
  return new Promise(() => {});
}
