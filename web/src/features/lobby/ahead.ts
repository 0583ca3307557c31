import { language } from '../../i18n';

/** The files that most other screens need, the table's first. The build names them, with `*` for the language. */
const turns = document.querySelector<HTMLMetaElement>('meta[name=ahead]')?.content.split(';') ?? [];

/** Only fills the browser's cache, and only once. Unlike an `import()`, a failure here does not last. */
export async function fetchAhead(): Promise<void> {
  if ((navigator as { connection?: { saveData: boolean } }).connection?.saveData) return;
  for (const files of turns.splice(0))
    await Promise.allSettled(
      files.split(' ').map(async (file) => (await fetch(file.replace('*', language.current))).blob()),
    );
}
