// Writes the gateway's OpenAPI document, and the page's types from it. With --check, fails if either is stale.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

const [{ stdout: document }, { default: openapiTS, astToString }] = await Promise.all([
  promisify(execFile)('../.venv/bin/python', ['-m', 'pisti_gateway.openapi']),
  import('openapi-typescript'),
]);

const tree = await openapiTS(JSON.parse(document), {
  rootTypes: true,
  rootTypesNoSchemaPrefix: true,
  // A request may leave out what has a default.
  defaultNonNullable: false,
});
// The page reads no headers, and needs no list of what each route lacks.
const types = astToString(tree)
  .replace(/^ *\w+\?: never;\n/gm, '')
  .replace(/^ *parameters: \{\n *\};\n/gm, '')
  .replace(/^ *headers: \{\n[^}]*\};\n/gm, '');

const files = {
  '../services/pisti_gateway/openapi.json': document,
  'src/protocol/types.ts': `// Generated from the gateway's OpenAPI document by \`npm run types\`.\n${types}`,
};
for (const [file, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(file, text);
  else if (readFileSync(file, 'utf8') !== text) {
    console.error(`${file} is stale: run \`npm run types\` in web/.`);
    process.exitCode = 1;
  }
}
