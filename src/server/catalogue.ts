// The tools as a host sees them, built from the words of the policy in force.
import type { Tool as Listing } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { openFields } from '../boundary/closed/open-fields.ts';
import { REMEDIES, type RefusalCode } from '../boundary/closed/refusals.ts';
import { TOOLS, type ToolName } from './desk.ts';
import type { Tool, Words } from './tool.ts';

export interface Entry {
  readonly name: ToolName;
  readonly input: z.ZodType;
  readonly output: z.ZodType;
  /** The input's own field names, one of which a refusal may blame. */
  readonly fields: readonly string[];
  readonly listing: Listing;
}

const built = new WeakMap<Words, ReadonlyMap<string, Entry>>();

export function catalogueOf(words: Words): ReadonlyMap<string, Entry> {
  let catalogue = built.get(words);
  if (!catalogue) {
    const names = Object.keys(TOOLS) as ToolName[];
    catalogue = new Map(names.map((name) => [name, entryOf(name, TOOLS[name], words)]));
    built.set(words, catalogue);
  }
  return catalogue;
}

export function entryOf(name: ToolName, tool: Tool, words: Words): Entry {
  const input = tool.input(words);
  const output = tool.output(words);
  const [open] = openFields(output);
  if (open) throw new Error(`The result of ${name} has an open field: ${open}`);

  const inputSchema = jsonSchemaOf(input);
  const fields = fieldsOf(inputSchema);
  const refused = z.strictObject({
    code: z.enum(Object.keys(REMEDIES) as RefusalCode[]),
    remedy: z.enum(Object.values(REMEDIES)),
    ...(fields.length > 0 && { field: z.enum(fields).optional() }),
    allowed_keys: z
      .array(fields.length > 0 ? z.enum(keysIn(inputSchema)) : z.never())
      .optional()
      .describe('If the call had any other key'),
  });
  const listing = {
    name,
    title: tool.title,
    description: tool.description,
    inputSchema,
    // A client checks refusals against this too. The exit holds each result to the stricter `output`.
    outputSchema: jsonSchemaOf(output.extend({ refused }).partial()),
    annotations: {
      title: tool.title,
      readOnlyHint: tool.effect === 'reads',
      destructiveHint: tool.effect === 'leaves',
      openWorldHint: tool.effect === 'leaves',
    },
  };
  return { name, input, output, fields, listing };
}

interface Nested {
  readonly properties?: Readonly<Record<string, unknown>> | undefined;
  readonly items?: Nested;
}

/** With those of the items of a list, such as a draft's. */
const fieldsOf = ({ properties = {} }: Nested): string[] =>
  Object.entries(properties).flatMap(([name, schema]) => [
    name,
    ...fieldsOf((schema as Nested).items ?? {}),
  ]);

/** Of every object in a schema, however deep. */
const keysIn = (schema: unknown): string[] =>
  schema && typeof schema === 'object'
    ? [
        ...Object.keys((schema as Nested).properties ?? {}),
        ...Object.values(schema).flatMap(keysIn),
      ]
    : [];

function jsonSchemaOf(schema: z.ZodType): Listing['inputSchema'] {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, { io: 'input' });
  return json as Listing['inputSchema'];
}
