// The one way out to a session. The SDK would pass on extra fields and the text of any error, so
// every result is parsed strictly here, and every failure becomes a code.
import type { CallToolResult } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { isFullDisk } from '../boundary/closed/full-disk.ts';
import { isRefusal, REMEDIES, type RefusalCode } from '../boundary/closed/refusals.ts';
import { catalogueOf, type Entry } from './catalogue.ts';
import type { Admitted, Desk, Handlers } from './desk.ts';

/** What is said of a bad input is the schema's own words, never the call's. */
interface Refused {
  readonly code: RefusalCode;
  readonly field?: string;
  readonly allowed_keys?: readonly string[];
}

type Outcome = { readonly value: object } | Refused;

export async function callTool(
  desk: Desk,
  name: string,
  input: unknown = {},
): Promise<CallToolResult> {
  let admitted: Admitted | undefined;
  let outcome: Outcome;
  try {
    const entry = catalogueOf(desk.words()).get(name);
    admitted = desk.admit(entry?.name ?? null, { name, input });
    outcome = entry ? await attempt(entry, admitted.handlers, input) : { code: 'unknown_tool' };
  } catch (error) {
    outcome = { code: isFullDisk(error) ? 'disk_full' : 'internal_error' };
  }
  if ('value' in outcome) return resultOf(outcome.value);

  const { code, ...fault } = outcome;
  try {
    admitted?.logRefusal(code);
  } catch {
    // The log cannot be written. The session is refused all the same.
  }
  return { ...resultOf({ refused: { code, remedy: REMEDIES[code], ...fault } }), isError: true };
}

async function attempt(entry: Entry, handlers: Handlers, input: unknown): Promise<Outcome> {
  let allowed_keys: string[] | undefined;
  const parsed = entry.input.safeParse(input, {
    // Only here does an issue still know the schema that raised it.
    error({ code, inst }) {
      if (code === 'unrecognized_keys' && inst instanceof z.ZodObject)
        allowed_keys ??= Object.keys(inst.shape);
      return undefined;
    },
  });
  if (!parsed.success) {
    // In a list of objects, the item's field says more than the list's name.
    const blamed = parsed.error.issues.map(
      ({ path }) => (typeof path[1] === 'number' && path[2]) || path[0],
    );
    const field = entry.fields.find((name) => blamed.includes(name));
    return { code: 'invalid_input', field, allowed_keys };
  }
  const result = await handlers[entry.name](parsed.data as never);
  if (!isRefusal(result)) return { value: entry.output.parse(result) as object };
  return { code: Object.hasOwn(REMEDIES, result.refused) ? result.refused : 'internal_error' };
}

/** Some hosts show the model the text and some the structure, so both hold the same value. */
const resultOf = (value: object): CallToolResult => ({
  content: [{ type: 'text', text: JSON.stringify(value) }],
  structuredContent: value as Record<string, unknown>,
});
