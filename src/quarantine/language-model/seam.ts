import type { z } from 'zod';
import { delayOf } from '../../boundary/closed/durations.ts';
import type { ModelCall } from '../../policy/model-calls.ts';
import type { Tokens } from '../engine.ts';
import { failed, validated, type Reply } from '../reply.ts';

/** One message, one call, no tools, no history. */
export interface Question<Value> {
  /** The same for every message, so that an engine may cache it. Never holds mail. */
  readonly instructions: string;
  /** Hostile. The engine sees to it that nothing here becomes a control token. */
  readonly text: string;
  readonly schema: z.ZodType<Value>;
  readonly limits: Pick<ModelCall, 'max_output_tokens' | 'timeout_seconds'>;
}

/** One kind of server. It never prints, and whatever it throws is dropped, since that could quote mail. */
export interface Host {
  /** The model's name, for a call that came to nothing. */
  readonly name: string;
  answer<Value>(question: Question<Value>, signal: AbortSignal): Promise<Reply<Value>>;
  ready(): Promise<boolean>;
}

/** Never throws. A call is abandoned at its timeout, or on closing. */
export class LanguageModel {
  readonly #host: Host;
  readonly #calls = new Set<AbortController>();

  constructor(host: Host) {
    this.#host = host;
  }

  async answer<Value>(question: Question<Value>): Promise<Reply<Value>> {
    const call = new AbortController();
    const timer = setTimeout(() => call.abort(), delayOf(question.limits.timeout_seconds));
    this.#calls.add(call);
    try {
      return await this.#host.answer(question, call.signal);
    } catch {
      return failed('unavailable', this.#host.name);
    } finally {
      clearTimeout(timer);
      this.#calls.delete(call);
    }
  }

  ready(): Promise<boolean> {
    return this.#host.ready().catch(() => false);
  }

  close(): void {
    for (const call of this.#calls) call.abort();
  }
}

/** A model's JSON text as a validated value. The parser's error quotes its input, so it is dropped. */
export function validatedJson<Value>(
  schema: z.ZodType<Value>,
  json: string,
  model: string,
  tokens: Tokens,
): Reply<Value> {
  try {
    return validated(schema, JSON.parse(json), model, tokens);
  } catch {
    return failed('invalid', model, tokens);
  }
}
