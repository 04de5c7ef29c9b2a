// Faces hostile input both ways: mail goes into the call, and the API's answers and errors may quote it.
import type { Message, MessageCreateParamsNonStreaming } from '@anthropic-ai/sdk/resources';
import { z } from 'zod';
import type { EngineChoice, KeySource } from '../engine.ts';
import { failed } from '../reply.ts';
import { checkKey, claudeOf, clientFor } from './anthropic-server.ts';
import { priced } from './prices.ts';
import { validatedJson, type Host } from './seam.ts';

const usage = z.object({ input_tokens: z.int().min(0), output_tokens: z.int().min(0) });

/** The key is asked for at every call, so revoking it bites at once. */
export const anthropic = (choice: EngineChoice, keyNow: KeySource): Host => ({
  name: `anthropic/${claudeOf(choice)}`,

  async ready() {
    const key = keyNow();
    if (key) await checkKey(choice, key);
    return key !== null;
  },

  async answer({ instructions, text, schema, limits }, signal) {
    const key = keyNow();
    if (!key) return failed('unavailable', this.name);
    const client = await clientFor(choice, key);
    const { zodOutputFormat } = await import('@anthropic-ai/sdk/helpers/zod');
    const format = { type: 'json_schema', schema: zodOutputFormat(schema).schema } as const;
    // Turns are JSON here, so no text can spell the end of one.
    const body: MessageCreateParamsNonStreaming = {
      model: claudeOf(choice),
      max_tokens: limits.max_output_tokens,
      system: instructions,
      messages: [{ role: 'user', content: text }],
      output_config: { format },
    };
    // Not `messages.create`, which prints warnings whatever the log level.
    const message = await client.post<Message>('/v1/messages', { body, signal }).catch(String);
    if (typeof message === 'string')
      return failed(/prompt is too long/.test(message) ? 'too_long' : 'unavailable', this.name);

    const used = usage.parse(message.usage);
    const tokens = priced(body.model, { input: used.input_tokens, output: used.output_tokens });
    if (message.stop_reason === 'model_context_window_exceeded')
      return failed('too_long', this.name, tokens);
    if (message.stop_reason !== 'end_turn') return failed('invalid', this.name, tokens);
    const json = message.content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    return validatedJson(inAnyCase(schema, format.schema), json, this.name, tokens);
  },
});

/** The API may vary the letter case of an enumeration's member. */
function inAnyCase<Value>(schema: z.ZodType<Value>, jsonSchema: object): z.ZodType<Value> {
  const members: unknown[] = [];
  JSON.stringify(jsonSchema, (key, value: unknown) => {
    if (key === 'enum' && Array.isArray(value)) members.push(...(value as unknown[]));
    return value;
  });
  const asListed = (_key: string, value: unknown) =>
    typeof value === 'string' && !members.includes(value)
      ? (members.find((member) => String(member).toLowerCase() === value.toLowerCase()) ?? value)
      : value;
  return z.preprocess((answer): unknown => JSON.parse(JSON.stringify(answer), asListed), schema);
}
