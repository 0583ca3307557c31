/** An ESLint rule against text that people would read, or hear, and that is in no catalogue. */

/** Names that are the same in every language. */
const NAMES = /Pişti|WhatsApp/g;
const SHOWN_ATTRIBUTES =
  /^(aria-(label|description|valuetext|roledescription)|alt|caption|hint|label|note|placeholder|text|title)$/;
const TELLERS = /^(toast\w*|announce)$/;
/** A capitalised word and two more, or a whole sentence. */
const PROSE = /\p{Lu}\p{Ll}+(,? \p{Ll}+){2}|^\p{Lu}\p{Ll}+( \p{Ll}+)*[.!?…]$/u;

/** Whether the node's value becomes part of its parent's. */
function isPassedOn(node) {
  const { parent } = node;
  if (parent.type === 'ConditionalExpression') return parent.test !== node;
  if (parent.type === 'BinaryExpression') return parent.operator === '+';
  return ['LogicalExpression', 'TemplateLiteral', 'SvelteMustacheTag'].includes(parent.type);
}

function isShown(node) {
  if (isPassedOn(node)) return isShown(node.parent);
  const { parent } = node;
  if (parent.type === 'SvelteAttribute') return SHOWN_ATTRIBUTES.test(parent.key.name);
  if (parent.type === 'CallExpression')
    return parent.arguments[0] === node && TELLERS.test(parent.callee.name);
  return /^Svelte(Text|MustacheTag)$/.test(node.type) && !/^Svelte(Style|.*Directive)/.test(parent.type);
}

const rule = {
  meta: { messages: { bare: 'Put “{{text}}” into the catalogues, in libs/pisti_texts.' } },
  create(context) {
    /** What is thrown or logged is for developers. */
    const isForDevelopers = (node) =>
      context.sourceCode
        .getAncestors(node)
        .some(
          ({ type, callee }) =>
            type === 'ThrowStatement' || /^console$|Error$/.test(callee?.object?.name ?? callee?.name),
        );

    function check(node, text) {
      if (typeof text !== 'string' || !/\p{L}/u.test(text.replace(NAMES, ''))) return;
      if (isShown(node) || (PROSE.test(text) && !isForDevelopers(node)))
        context.report({ node, messageId: 'bare', data: { text: text.trim() } });
    }

    return {
      'Literal, SvelteLiteral, :not(SvelteStyleElement) > SvelteText': (node) => check(node, node.value),
      TemplateElement: (node) => check(node, node.value.cooked),
    };
  },
};

export default [
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    plugins: { texts: { rules: { 'no-bare-text': rule } } },
    rules: { 'texts/no-bare-text': 'error' },
  },
];
