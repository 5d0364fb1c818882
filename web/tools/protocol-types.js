// Writes src/protocol.gen.ts from the server's JSON Schema. Set PYTHON to choose the interpreter.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { compile } from 'json-schema-to-typescript';

const schema = execFileSync(process.env.PYTHON ?? 'python', ['-m', 'hmtw_table.views.schema'], {
  encoding: 'utf8',
  env: { ...process.env, PYTHONPATH: fileURLToPath(new URL('../../src', import.meta.url)) },
});
const types = await compile(JSON.parse(schema), 'Protocol', {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  unreachableDefinitions: true,
  bannerComment: '// Made by `npm run types`. Do not edit.',
});
writeFileSync(new URL('../src/protocol.gen.ts', import.meta.url), types);
