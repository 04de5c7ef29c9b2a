// Runs logged model calls again, under the policy that governed them and with the engine chosen
// now. Nothing is stored, and only whether the answer is the same comes out.
import { sourceOf } from '../actions/answers/source.ts';
import { parsed, type Entry } from '../audit/entry.ts';
import { adoptedPolicy } from '../audit/in-force.ts';
import type { Extraction, Question } from '../boundary/closed/answers.ts';
import { canonical } from '../boundary/closed/hash.ts';
import { idOf } from '../boundary/closed/refs.ts';
import { Parser } from '../mail/parser.ts';
import type { Engine } from '../quarantine/engine.ts';
import { openEngine } from '../quarantine/open.ts';
import { engineChoice } from '../vault/engine-choice.ts';
import { logTextAt } from '../vault/log.ts';
import { messageById } from '../vault/messages.ts';
import type { Vault } from '../vault/vault.ts';
import { inferenceOf } from './infer.ts';

export interface Reread {
  readonly seq: number;
  readonly ref: string;
  readonly call: 'infer' | 'ask' | 'extract';
  readonly outcome: 'same' | 'different' | 'erased' | 'unavailable';
  readonly model: { readonly logged: string | null; readonly now: readonly string[] };
}

type Logged = Pick<Reread, 'ref' | 'call'> & { readonly state: string; readonly facts?: unknown };
type Again = { readonly same: boolean; readonly models: string[] } | 'erased' | 'unavailable';

export async function reread(vault: Vault, entries: readonly Entry[]): Promise<Reread[]> {
  const calls = entries.filter(({ kind }) => kind === 'model_call');
  const results: Reread[] = [];
  using parser = new Parser();
  for (const version of new Set(calls.map(({ policy }) => policy))) {
    const engine = openEngine(engineChoice.read(vault), adoptedPolicy(vault, version).policy);
    try {
      for (const { seq, model, data } of calls.filter(({ policy }) => policy === version)) {
        const logged = data as Logged;
        const { ref, call } = logged;
        const again = await (call === 'infer'
          ? inferAgain(vault, engine, logged)
          : askAgain(vault, engine, parser, seq, logged));
        const [outcome, now] =
          typeof again === 'string'
            ? [again, []]
            : [again.same ? ('same' as const) : ('different' as const), again.models];
        results.push({ seq, ref, call, outcome, model: { logged: model, now } });
      }
    } finally {
      engine.close();
    }
  }
  return results;
}

/** Where the policy logs no answer, the state alone is compared. */
const agrees = (logged: unknown, now: unknown): boolean =>
  logged === undefined || canonical(logged) === canonical(now);

async function inferAgain(vault: Vault, engine: Engine, logged: Logged): Promise<Again> {
  const call = await inferenceOf(vault, engine, idOf(logged.ref));
  if (!call) return 'erased';
  if (call.state === 'pending' || engineChoice.read(vault).name === 'none') return 'unavailable';
  return {
    same: call.state === logged.state && agrees(logged.facts, call.facts),
    models: [call.model],
  };
}

async function askAgain(
  vault: Vault,
  engine: Engine,
  parser: Parser,
  seq: number,
  logged: Logged,
): Promise<Again> {
  const message = messageById(vault, idOf(logged.ref));
  const text = parsed(logTextAt(vault, seq)) as {
    asked: Question & Extraction;
    values?: unknown;
  } | null;
  if (!message || !text) return 'erased';
  const source = await sourceOf(vault, parser, message);
  if (typeof source === 'string') return 'unavailable';
  const { state, found, calls } = await engine[logged.call === 'ask' ? 'ask' : 'extract'](
    source,
    text.asked,
  );
  if (state === 'unavailable' || calls.length === 0) return 'unavailable';
  const values = found.flatMap(({ value }) => value ?? []);
  return {
    same: state === logged.state && agrees(text.values, values),
    models: calls.map(({ model }) => model),
  };
}
