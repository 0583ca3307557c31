/** Formats the messages that the build has compiled from the catalogues. */
type Part =
  | string
  | [name: string]
  | [name: string, kind: 'number']
  | [name: string, kind: 'select' | Intl.PluralRuleType, branches: Record<string, Message>];

export type Message = Part[];
export type Values = Record<string, string | number | boolean>;

export interface Texts {
  [key: string]: Texts | Message | string;
}
export type Sections = Record<string, Texts>;

const formats = new Map<string, unknown>();

/** Making one of Intl's formats takes far longer than using it. */
function kept<Format>(key: string, make: () => Format): Format {
  if (!formats.has(key)) formats.set(key, make());
  return formats.get(key) as Format;
}

function formatPart(
  [name, kind, branches = {}]: Exclude<Part, string>,
  values: Values,
  language: string,
): string {
  const value = values[name];
  if (!kind) return String(value);
  // Adding 0 turns the −0 that rounding can give into 0.
  if (kind === 'number') return kept(language, () => new Intl.NumberFormat(language)).format(+value + 0);
  const forms = () =>
    kept(`${language} ${kind}`, () => new Intl.PluralRules(language, { type: kind as Intl.PluralRuleType }));
  const cases = kind === 'select' ? [String(value)] : [`=${value}`, forms().select(+value)];
  return format(branches[cases.find((each) => Object.hasOwn(branches, each)) ?? 'other'], values, language);
}

export function format(message: Message, values: Values, language: string): string {
  return message
    .map((part) => (typeof part === 'string' ? part : formatPart(part, values, language)))
    .join('');
}
