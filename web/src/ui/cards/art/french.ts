/** The French deck comes as one sprite. Each card is cut out of it with just the parts that it uses. */
import source from 'svg-cards/svg-cards.svg?raw';
import { facesFrom } from '../faces';
import { frenchId } from './frenchIds';

/** The indices are set in DejaVu Serif, which few devices have: any other serif is stretched to its widths. */
const INDEX_WIDTHS: Record<string, number> = { '10': 60, A: 33, J: 20, Q: 37, K: 37 };
const DIGIT_WIDTH = 30;

// The page's content policy refuses style attributes even in a parsed document, though not in a picture.
const sprite = new DOMParser().parseFromString(source.replaceAll(' style=', ' data-style='), 'image/svg+xml');

// The page draws the card's edge itself.
sprite.querySelector('#base')?.replaceChildren();
for (const index of sprite.querySelectorAll('text')) {
  index.setAttribute('font-family', 'DejaVu Serif, Times New Roman, serif');
  index.setAttribute('textLength', String(INDEX_WIDTHS[index.textContent] ?? DIGIT_WIDTH));
  index.setAttribute('lengthAdjust', 'spacingAndGlyphs');
}

function cutOut(id: string): string {
  const parts = new Set([sprite.getElementById(id)]);
  for (const part of parts) {
    for (const use of part?.querySelectorAll('use') ?? []) parts.add(sprite.querySelector(use.href.baseVal));
  }
  const defs = [...parts].map((part) => part?.outerHTML).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-3 0 175 245">
    <defs>${defs.replaceAll(' data-style=', ' style=')}</defs><use href="#${id}"/></svg>`;
}

export default facesFrom((card) => cutOut(frenchId(card)));
