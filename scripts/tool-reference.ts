// Writes docs/tools.md from the tools' own records. A test fails when the page is out of date.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { REMEDIES } from '../src/boundary/closed/refusals.ts';
import { DEFAULT_POLICY, loadPolicy } from '../src/policy/load.ts';
import { catalogueOf } from '../src/server/catalogue.ts';
import { wordsOf } from '../src/service/words.ts';

export const PAGE = 'docs/tools.md';

const code = (text: unknown) => `\`${String(text)}\``;

function kindOf(schema: any): string {
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches?.length === 2 && branches[1].type === 'array')
    return `one or a list of: ${kindOf(branches[0])}`;
  if (branches) return branches.map(kindOf).join('; or ');
  if (schema.enum || schema.const) return (schema.enum ?? [schema.const]).map(code).join(', ');
  if (schema.type === 'array') return `list of ${kindOf(schema.items)}`;
  if (schema.properties) return `{ ${Object.keys(schema.properties).map(code).join(', ')} }`;
  const prefixes = /^\^\[?([a-z]+)\]?-/.exec(schema.pattern ?? '')?.[1];
  if (prefixes)
    return prefixes
      .split('')
      .map((prefix) => code(`${prefix}-…`))
      .join(', ');
  if (schema.pattern)
    return schema.pattern.includes('T[0-9]')
      ? 'time'
      : schema.pattern.includes('http')
        ? 'link'
        : 'a name that the owner wrote';
  return schema.type === 'integer' && schema.maximum < 1e9
    ? `${schema.minimum} to ${schema.maximum}`
    : schema.type;
}

function fieldTable(heading: string, schema: any): string {
  const rows = Object.entries<any>(schema.properties ?? {})
    .filter(([name]) => name !== 'refused')
    .map(([name, field]) => {
      const notes = [
        schema.required?.includes(name) && 'Required',
        field.default !== undefined &&
          field.default !== '' &&
          `Default ${code(JSON.stringify(field.default))}`,
        field.description,
      ];
      return `| ${code(name)} | ${kindOf(field)} | ${notes.filter(Boolean).join('. ')} |`;
    });
  return rows.length === 0
    ? ''
    : [`| ${heading} | Values | Notes |`, '|-|-|-|', ...rows].join('\n');
}

export async function toolReference(): Promise<string> {
  const tools = [...catalogueOf(wordsOf(loadPolicy(DEFAULT_POLICY), () => true)).values()];
  const page = [
    '# Tools',
    'Generated from the tools under the default policy by `npm run docs`. Classes, labels and folders are those of the policy in force. The descriptions are what a session reads.',
    ...tools.flatMap(({ listing }) => [
      `## ${code(listing.name)}`,
      listing.description,
      fieldTable('Input', listing.inputSchema),
      fieldTable('Result', listing.outputSchema),
    ]),
    '## Refusals',
    'A refused call returns `isError` and `{ "refused": { "code", "remedy" } }`, with `field` if one input is to blame. If the call has a key that the tool does not take, `allowed_keys` lists those that it takes there.',
    [
      '| Code | Remedy |',
      '|-|-|',
      ...Object.entries(REMEDIES).map((row) => `| ${row.map(code).join(' | ')} |`),
    ].join('\n'),
  ];
  return format(page.filter(Boolean).join('\n\n'), {
    ...(await resolveConfig(PAGE)),
    filepath: PAGE,
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, await toolReference());
