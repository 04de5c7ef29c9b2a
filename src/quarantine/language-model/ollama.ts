// Faces hostile input both ways: mail goes into the prompt, and the server's answers and errors may quote it.
import { z } from 'zod';
import type { EngineChoice } from '../engine.ts';
import { failed } from '../reply.ts';
import { callOllama, digestOf, modelOf } from './ollama-server.ts';
import { validatedJson, type Host } from './seam.ts';

/** One size for every call: another would reload the model and lose the cached instructions. */
const CONTEXT_TOKENS = 16_384;

const count = z.int().min(0).default(0);
const generated = z.object({ response: z.string(), prompt_eval_count: count, eval_count: count });

/**
 * Ollama finds control tokens in prompt text, so `<|im_end|>` in a message would end the turn.
 * Model families spell them in angle or square brackets, and a space inside makes them text.
 */
const defused = (text: string): string => text.replace(/<(?=\S)|\[(?=[/a-z|])/gi, '$& ');

export const ollama = (choice: EngineChoice): Host => ({
  name: `ollama/${modelOf(choice)}`,
  ready: () => digestOf(choice).then(Boolean),

  async answer({ instructions, text, schema, limits }, signal) {
    // Asked before every call, since a name can be pointed at a cloud model at any time.
    const digest = await digestOf(choice);
    if (!digest) return failed('unavailable', this.name);
    const model = `${this.name}@${digest.slice(0, 16)}`;
    // `generate` and not `chat`, which can drop the format.
    const response = await callOllama(choice, 'generate', signal, {
      model: modelOf(choice),
      system: instructions,
      prompt: defused(text),
      format: z.toJSONSchema(schema),
      stream: false,
      think: false,
      // Otherwise input past the context is cut silently, the instructions first.
      truncate: false,
      shift: false,
      options: {
        temperature: 0,
        seed: 0,
        num_ctx: CONTEXT_TOKENS,
        num_predict: limits.max_output_tokens,
      },
    });
    const body = await response.text();
    if (!response.ok) {
      return failed(/exceeds.* context/.test(body) ? 'too_long' : 'unavailable', model);
    }
    const { response: json, prompt_eval_count, eval_count } = generated.parse(JSON.parse(body));
    return validatedJson(schema, json, model, { input: prompt_eval_count, output: eval_count });
  },
});
