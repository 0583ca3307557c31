// Writes src/protocol/types.ts from the pydantic models; with --check, fails if the file is stale.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const target = 'src/protocol/types.ts';
const schema = JSON.parse(
  execFileSync('../.venv/bin/python', ['-m', 'pisti_protocol.schema'], { encoding: 'utf8' }),
);
// A field's title or default would give it a type of its own, such as `Seat3` or `Options1`.
for (const model of [schema, ...Object.values(schema.$defs)]) {
  for (const field of Object.values(model.properties ?? {})) {
    delete field.title;
    delete field.default;
  }
}
const types = await compile(schema, 'Protocol', {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: '// Generated from pisti_protocol by `npm run types`.',
  style: { singleQuote: true, printWidth: 110 },
});

if (!process.argv.includes('--check')) {
  writeFileSync(target, types);
} else if (readFileSync(target, 'utf8') !== types) {
  console.error(`${target} is stale: run \`npm run types\` in web/.`);
  process.exit(1);
}
