/** Accents are gone by now, so this covers Turkish. Of the emoji, only two pass for anything on a keyboard. */
const PLAIN = /^[ -~ı’\p{Emoji}]*$/u;
const PLAIN_TWINS: Record<string, string> = {
  0: 'O',
  1: 'l',
  I: 'l',
  '|': 'l',
  ı: 'i',
  m: 'rn',
  '’': "'",
  '➕': '+',
  '➖': '-',
};

let table = $state.raw<((text: string) => string) | null>(null);
let asked = false;

/** Unicode's table of look-alike characters is a third of the page, so only an unusual name fetches it. */
function prototypes(text: string): string {
  if (table) return table(text);
  if (!asked && !PLAIN.test(text)) {
    asked = true;
    import('unhomoglyph').then(
      ({ default: loaded }) => (table = loaded),
      () => console.warn('Look-alike letters could not be loaded; names are compared as they are spelled.'),
    );
  }
  return text.replace(/./gu, (character) => PLAIN_TWINS[character] ?? character);
}

const REMEMBERED = 2000;

function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- a cache, which nothing should react to
  const known = new Map<string, Result>();
  return (text) => {
    if (known.size > REMEMBERED) known.clear();
    const result = known.get(text) ?? work(text);
    known.set(text, result);
    return result;
  };
}

/** Without accents, spaces, or an ending that imitates a tag. */
const bare = (name: string) =>
  name
    .normalize('NFKD')
    .replace(/#\w{4,}$/, '')
    .replace(/[\p{M}\p{Z}\p{Default_Ignorable_Code_Point}]/gu, '');

/** A capital I passes for an l, and is the capital of an i, so all three are one. */
const look = (text: string) => bare(prototypes(prototypes(text).toLowerCase())).replaceAll('i', 'l');

/** A list compares each name with every other. What is remembered holds until the table has arrived. */
const looks = $derived.by(() => {
  void table;
  return remembering((name): [string, string] => {
    const letters = bare(name);
    return [look(letters), look(letters.toUpperCase())];
  });
});

/** Two names look alike if they agree in either of these. */
export const looksOf = (name: string): [string, string] => looks(name);

/** Whether a reader could take one name for the other: `Selin`, `selin`, `SeIin`, or one with a Cyrillic е. */
export function lookAlike(one: string, other: string): boolean {
  const [a, b] = [looksOf(one), looksOf(other)];
  return a[0] === b[0] || a[1] === b[1];
}
