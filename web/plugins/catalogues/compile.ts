/** Turns one ICU message into what the page formats, and says which arguments it takes. */
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import type { Message } from '../../src/i18n/format.ts';

export interface Argument {
  type: 'text' | 'number' | 'choice';
  /** Of a choice, but for `other`. */
  cases: string[];
  shown: boolean;
}

export interface Compiled {
  message: Message;
  takes: Map<string, Argument>;
}

function checkForms(forms: string[], language: string, type?: Intl.PluralRuleType): void {
  const needed: string[] = new Intl.PluralRules(language, { type }).resolvedOptions().pluralCategories;
  const missing = needed.filter((form) => !forms.includes(form));
  const foreign = forms.filter((form) => !needed.includes(form) && !/^=\d+$/.test(form));
  if (missing.length) throw new Error(`lacks the plural form ${missing.join(', ')}`);
  if (foreign.length)
    throw new Error(`has the plural form ${foreign.join(', ')}, which the language has not`);
}

function parsed(source: string): MessageFormatElement[] {
  try {
    return parse(source, { ignoreTag: true });
  } catch (cause) {
    throw new Error(`is not a valid message: ${(cause as Error).message}`, { cause });
  }
}

export function compile(source: string, language: string): Compiled {
  const takes = new Map<string, Argument>();

  function take(name: string, type: Argument['type'], shown: boolean, cases: string[] = []): string {
    const before = takes.get(name);
    takes.set(name, {
      type: before && type === 'text' ? before.type : type,
      cases: [...(before?.cases ?? []), ...cases.filter((each) => each !== 'other')],
      shown: shown || !!before?.shown,
    });
    return name;
  }

  /** `counted` is the argument that `#` stands for. */
  function convert(elements: MessageFormatElement[], counted = ''): Message {
    return elements.map((element) => {
      if (element.type === TYPE.literal) return element.value;
      if (element.type === TYPE.argument) return [take(element.value, 'text', true)];
      if (element.type === TYPE.pound) return [take(counted, 'number', true), 'number'];
      if (element.type === TYPE.number && !element.style)
        return [take(element.value, 'number', true), 'number'];
      if (element.type !== TYPE.select && (element.type !== TYPE.plural || element.offset))
        throw new Error('has a date, a time, a number style or an offset, which the page does not format');

      const { value: name, options } = element;
      const cases = Object.keys(options);
      const branches = Object.fromEntries(cases.map((each) => [each, convert(options[each].value, name)]));
      if (element.type === TYPE.select) return [take(name, 'choice', false, cases), 'select', branches];
      checkForms(cases, language, element.pluralType);
      return [take(name, 'number', false), element.pluralType ?? 'cardinal', branches];
    });
  }

  if (!source.trim()) throw new Error('is empty');
  return { message: convert(parsed(source)), takes };
}

function alwaysShows(message: Message, name: string): boolean {
  return message.some((part) => {
    if (typeof part === 'string') return false;
    if (part.length !== 3) return part[0] === name;
    // A number may be spelt out, or left out, in all its forms but the last.
    const branches = part[0] === name ? [part[2].other] : Object.values(part[2]);
    return branches.every((branch) => alwaysShows(branch, name));
  });
}

/** A translation need not choose or count where English does, but it may not lose what English always shows. */
export function checkArguments({ takes }: Compiled, english: Compiled): void {
  for (const [name, { type, cases }] of takes) {
    const original = english.takes.get(name);
    if (!original) throw new Error(`has the argument {${name}}, which English has not`);
    if (type === 'number' && original.type !== 'number') throw new Error(`takes {${name}} for a number`);
    if (original.type !== 'choice') continue;
    if (takes.get(name)?.shown && !original.shown)
      throw new Error(`shows {${name}}, which is only to select by`);
    const unknown = cases.find((each) => !original.cases.includes(each));
    if (unknown) throw new Error(`selects ${unknown} for {${name}}, which English does not`);
  }
  for (const name of english.takes.keys())
    if (alwaysShows(english.message, name) && !takes.get(name)?.shown)
      throw new Error(`leaves out {${name}}`);
}
