import { expect, test } from 'vitest';
import { savesFiles } from './files';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36';

test.each([
  [`${IPHONE} Mobile/21F90 Instagram 339.0.3.12.91 (iPhone14,5; iOS 17_5; tr_TR)`, false],
  [`${IPHONE} Mobile/21F90 [FBAN/FBIOS;FBAV/470.0.0.38.108]`, false],
  [`Mozilla/5.0 (Linux; Android 14; SM-A546B; wv) ${CHROME}`, false],
  [`${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`, true],
  [`Mozilla/5.0 (Linux; Android 10; K) ${CHROME}`, true],
])('whether %s saves a file: %s', (agent, saves) => expect(savesFiles(agent)).toBe(saves));
