/** Finds the texts that a module reads. That decides what each screen downloads, and which keys are unused. */
import { parseSync, Visitor } from 'vite';

interface Node {
  start: number;
  end: number;
}

/** Keys such as `lobby.playNow`, each as far as it is written out: `t.levels[level]` reads `common.levels`. */
export function keysRead(code: string, isTexts: (specifier: string) => boolean): string[] {
  const { program } = parseSync('module.js', code);
  const sections = new Map<string, string>();
  const notReferences = new Set<Node>();
  const paths = new Map<Node, string>();
  const runLater: Node[] = [];

  for (const statement of program.body) {
    if (statement.type !== 'ImportDeclaration') continue;
    for (const each of statement.specifiers) {
      notReferences.add(each.local);
      if (each.type === 'ImportSpecifier') notReferences.add(each.imported);
      if (!isTexts(statement.source.value)) continue;
      if (each.type !== 'ImportSpecifier' || each.imported.type !== 'Identifier')
        throw new Error('must import each section of the texts by its name');
      if (!each.imported.name.endsWith('InEveryLanguage')) sections.set(each.local.name, each.imported.name);
    }
  }

  new Visitor({
    ArrowFunctionExpression: (node) => void runLater.push(node),
    FunctionDeclaration: (node) => void runLater.push(node),
    FunctionExpression: (node) => void runLater.push(node),
    ClassBody: (node) => void runLater.push(node),
    Property: (node) => void (node.computed || node.shorthand || notReferences.add(node.key)),
    PropertyDefinition: (node) => void (node.computed || notReferences.add(node.key)),
    MethodDefinition: (node) => void (node.computed || notReferences.add(node.key)),
    MemberExpression: (node) => void (node.computed || notReferences.add(node.property)),
    Identifier(node) {
      const section = sections.get(node.name);
      if (section && !notReferences.has(node)) paths.set(node, section);
    },
    'MemberExpression:exit'(node) {
      const path = paths.get(node.object);
      if (!path || node.computed) return;
      paths.delete(node.object);
      paths.set(node, `${path}.${node.property.name}`);
    },
  }).visit(program);

  const whole = [...paths.values()].find((path) => !path.includes('.'));
  if (whole)
    throw new Error(`must name a key of ${whole} wherever it uses that name, as in t.key or t.group[key]`);
  for (const [{ start }, path] of paths)
    if (!runLater.some((each) => each.start <= start && start < each.end))
      throw new Error(`reads ${path} as it loads, when the text may not have come: read it in a function`);
  return [...paths.values()];
}

/** The catalogue's keys that a path reads: those under it, or the one that it goes beyond, as `t.title.length` does. */
export function keysUnder(path: string, keys: string[]): string[] {
  return keys.filter((key) => key === path || key.startsWith(`${path}.`) || path.startsWith(`${key}.`));
}

/** `paths` has what each module reads. */
export function mismatches(paths: Map<string, string[]>, keys: string[]): string[] {
  const faults: string[] = [];
  const unused = new Set(keys);
  for (const [module, read] of paths)
    for (const path of read) {
      const found = keysUnder(path, keys);
      if (!found.length) faults.push(`${module} reads ${path}, which is in no catalogue`);
      for (const key of found) unused.delete(key);
    }
  return [...faults, ...[...unused].map((key) => `No code reads ${key}`)];
}
