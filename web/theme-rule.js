/** An ESLint rule: a style takes its colours, sizes, layers and widths from src/ui/theme. */
import postcss from 'postcss';

const COLOUR = /#[0-9a-f]{3,8}\b|\b(rgb|hsl|hwb|(ok)?lab|(ok)?lch|color)a?\(/i;
const PAINTED =
  /color$|^(background|fill|stroke|outline|border(-top|-right|-bottom|-left)?)$|shadow$|^filter$/;
/** All the words that a painted property needs. Any other is the name of a colour. */
const NOT_A_COLOUR =
  /^(none|inherit|transparent|currentcolor|solid|dashed|dotted|double|inset|at|to|from|in|srgb|top|right|bottom|left|center|circle|ellipse|cover|contain|text|(closest|farthest)-\w+|(no-)?repeat(-[xy])?|\w+-box|important)$/i;
const FIXED_LENGTH = /\d(px|pt|rem)\b/;

/** What stands outside addresses, variables' names, numbers and functions' names. */
const wordsOf = (value) =>
  value.replace(/url\([^)]*\)|--[\w-]+|[\w-]+\(|[\d.]+[a-z%]*/gi, ' ').match(/[a-z][a-z-]*/gi) ?? [];

function faultOfDeclaration({ prop, value }) {
  if (COLOUR.test(value.replace(/url\([^)]*\)/g, ''))) return 'colour';
  if (PAINTED.test(prop) && wordsOf(value).some((word) => !NOT_A_COLOUR.test(word))) return 'colour';
  if (/^font(-size)?$/.test(prop) && FIXED_LENGTH.test(value.split('/')[0])) return 'fontSize';
  if (/^border.*radius$/.test(prop) && FIXED_LENGTH.test(value)) return 'radius';
  if (prop === 'z-index' && !/^(-1|1|2|var\(.*)$/.test(value)) return 'layer';
}

/** A component's own, unnamed container may say in rem how much room its content needs. */
function faultOfQuery({ name, params }) {
  const own = name === 'container' && params.startsWith('(');
  if (/^(media|container)$/.test(name) && (own ? /\dpx/ : /\d/).test(params)) return 'width';
}

const rule = {
  meta: {
    messages: {
      colour: 'Use a colour from ui/theme/colours.css.',
      fontSize: 'Use a --font-size from ui/theme/sizes.css, or a share such as em.',
      radius: 'Use a --radius from ui/theme/sizes.css, or a share such as em.',
      layer: 'Use a --layer from ui/theme/sizes.css.',
      width: 'Use a width from ui/theme/widths.ts, as in (--narrow).',
    },
  },
  create(context) {
    const { text } = context.sourceCode;
    function check([start, end]) {
      postcss.parse(text.slice(start, end)).walk((node) => {
        const messageId = { decl: faultOfDeclaration, atrule: faultOfQuery }[node.type]?.(node);
        if (!messageId) return;
        context.report({
          messageId,
          loc: context.sourceCode.getLocFromIndex(start + node.source.start.offset),
        });
      });
    }
    return context.filename.endsWith('.css')
      ? { Program: () => check([0, text.length]) }
      : { 'SvelteStyleElement > SvelteText': ({ range }) => check(range) };
  },
};

/** Lets ESLint open a style sheet, which the rule then parses itself. */
const styleSheet = {
  meta: { name: 'style-sheet' },
  parse: () => {
    const start = { line: 1, column: 0 };
    return { type: 'Program', body: [], tokens: [], comments: [], range: [0, 0], loc: { start, end: start } };
  },
};

export default [
  {
    files: ['src/**/*.{svelte,css}'],
    ignores: ['src/ui/theme/{colours,sizes}.css'],
    plugins: { theme: { rules: { 'no-literals': rule } } },
    rules: { 'theme/no-literals': 'error' },
  },
  {
    files: ['**/*.css'],
    languageOptions: { parser: styleSheet },
    rules: { 'no-irregular-whitespace': 'off' },
  },
];
