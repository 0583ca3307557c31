/** What index.html says before any script runs. No language has been chosen by then, so it is said in each. */
import { type Catalogue, plainText } from './read.ts';

export function withNotes(html: string, catalogues: Record<string, Catalogue>): string {
  const inEach = (write: (language: string, note: (key: string) => string) => string) => () =>
    Object.entries(catalogues)
      .map(([language, catalogue]) =>
        write(language, (key) =>
          plainText(catalogue, `notes.${key}`).replace(/&/g, '&amp;').replace(/</g, '&lt;'),
        ),
      )
      .join('');
  return html
    .replace(
      '<!-- notes.late -->',
      inEach((language, note) => `<p lang="${language}">${note('late')}</p>`),
    )
    .replace(
      '<!-- notes.noScript -->',
      inEach(
        (language, note) =>
          `<p class="note" lang="${language}">${note('noScript')} <a href="/help?lang=${language}">${note('rules')}</a></p>`,
      ),
    );
}
