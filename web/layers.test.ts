import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === 'imports/no-restricted-paths' });

async function isRefused(file: string, code: string): Promise<boolean> {
  const text = file.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${file}` });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  return messages.length > 0;
}

test.each([
  ['ui/Dialog.svelte', "import Call from '../features/people/Call.svelte';"],
  ['ui/icons.ts', "import { session } from '../net/session.svelte';"],
  ['net/tabs.ts', "import { seat } from '../state/seat.svelte';"],
  ['state/links.ts', "import type { Table } from '../features/table/table.svelte';"],
  ['features/help/Help.svelte', "import('../lobby/Lobby.svelte');"],
  ['features/lobby/Lobby.svelte', "import TablePage from '../play/TablePage.svelte';"],
  ['features/lobby/ahead.ts', "export { ROUTES } from '../../app/routes';"],
])('%s may not have %s', { timeout: 60_000 }, async (file, code) => {
  expect(await isRefused(file, code)).toBe(true);
});

test.each([
  ['features/lobby/Lobby.svelte', "import ChatPanel from '../chat/ChatPanel.svelte';"],
  ['state/links.ts', "import { session } from '../net/session.svelte';"],
])('%s may have %s', async (file, code) => {
  expect(await isRefused(file, code)).toBe(false);
});
