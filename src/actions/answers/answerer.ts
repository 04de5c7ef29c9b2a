// Takes a session's questions through the quarantine, one message a call, and pays for each answer.
import { setTimeout as sleep } from 'node:timers/promises';
import { affords, draw } from '../../audit/budget.ts';
import type { Caller } from '../../audit/caller.ts';
import { record } from '../../audit/record.ts';
import type { AnswerState } from '../../boundary/closed/answers.ts';
import { SECOND } from '../../boundary/closed/durations.ts';
import { hashOf } from '../../boundary/closed/hash.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { Sealed } from '../../boundary/sealed/sealed.ts';
import { VERSION } from '../../boundary/version.ts';
import type { Parser } from '../../mail/parser.ts';
import type { Finding, Source } from '../../quarantine/ask/finding.ts';
import type { Engine } from '../../quarantine/engine.ts';
import { answersOf, savedAnswer, saveAnswer, type Answer } from '../../vault/answers.ts';
import { engineChoice } from '../../vault/engine-choice.ts';
import { carriesSecret, messageById, type MessageRow } from '../../vault/messages.ts';
import { insertText } from '../../vault/texts.ts';
import { dearest, OUTCOME_BITS, priceOf } from './price.ts';
import { sourceOf } from './source.ts';

/** One thing to find out about one message. */
export interface Inquiry {
  readonly message: MessageRow;
  readonly call: 'ask' | 'extract';
  /** All that the engine is told besides the message. */
  readonly asked: object;
  /** What one value of the answer can tell. */
  readonly valueBits: number;
  readonly needsModel: boolean;
  readonly read: (engine: Engine, source: Source) => Promise<Finding>;
}

export type Outcome = Omit<Answer, 'state'> & { readonly state: AnswerState };

const only = (state: AnswerState): Outcome => ({ state, found: [] });

export class Answerer {
  /** Well inside a host's time limit. The message in hand is then finished, and the rest wait. */
  patience = 20 * SECOND;
  readonly #engine: () => Engine;
  readonly #parser: Parser;
  #line: Promise<unknown> = Promise.resolve();

  constructor(engine: () => Engine, parser: Parser) {
    this.#engine = engine;
    this.#parser = parser;
  }

  /** An outcome for each inquiry, in order. */
  async answer(
    caller: Caller,
    inquiries: readonly Inquiry[],
  ): Promise<(Outcome & { inquiry: Inquiry })[]> {
    const outcomes = inquiries.map((inquiry) => withoutReading(caller, inquiry));
    if (outcomes.includes(undefined)) await this.#fill(caller, inquiries, outcomes);
    return inquiries.map((inquiry, at) => ({ ...(outcomes[at] ?? only('pending')), inquiry }));
  }

  /** Calls take turns, so two that ask the same thing read and pay once. */
  async #fill(
    caller: Caller,
    inquiries: readonly Inquiry[],
    outcomes: (Outcome | undefined)[],
  ): Promise<void> {
    const over = new AbortController();
    const work = this.#line.then(async () => {
      const ready = await this.#engine().ready(inquiries[0]?.call);
      for (const [at, inquiry] of inquiries.entries()) {
        if (over.signal.aborted) return;
        outcomes[at] ??=
          withoutReading(caller, inquiry) ??
          (ready || !inquiry.needsModel ? await this.#read(caller, inquiry) : only('unavailable'));
      }
    });
    this.#line = work.catch(() => undefined);
    await Promise.race([work, sleep(this.patience, undefined, { signal: over.signal })]).finally(
      () => over.abort(),
    );
    // How long an engine takes is up to the engine, so being kept waiting tells something too.
    const waiting = inquiries.find((_, at) => outcomes[at] === undefined);
    if (waiting && affords(caller, waiting.message.id, 1)) draw(caller, waiting.message.id, 1);
  }

  async #read(caller: Caller, inquiry: Inquiry): Promise<Outcome> {
    const key = keyOf(caller, inquiry);
    const source = await sourceOf(caller.vault, this.#parser, inquiry.message);
    const finding: Finding =
      typeof source === 'string'
        ? { state: source, found: [], calls: [] }
        : await inquiry.read(this.#engine(), source);
    return caller.vault.transaction(() => commit(caller, inquiry, key, finding));
  }
}

/** Another release, another engine or other limits may answer otherwise. */
const keyOf = ({ vault, policy }: Caller, { call, asked }: Inquiry): string =>
  hashOf([VERSION, call, asked, engineChoice.read(vault), policy.actions[call]]);

/** The outcomes that tell nothing new of the text, and so cost nothing. */
function withoutReading(caller: Caller, inquiry: Inquiry): Outcome | undefined {
  const { message, valueBits, needsModel } = inquiry;
  if (carriesSecret(message)) return only('withheld');
  if (needsModel && engineChoice.read(caller.vault).name === 'none') return only('off');
  return (
    savedAnswer(caller.vault, message.id, keyOf(caller, inquiry)) ??
    (affords(caller, message.id, dearest(valueBits)) ? undefined : only('budget_spent'))
  );
}

function commit(caller: Caller, inquiry: Inquiry, key: string, finding: Finding): Outcome {
  const { vault } = caller;
  const { id } = inquiry.message;
  const erased = !messageById(vault, id);
  logCalls(caller, inquiry, erased ? { ...finding, found: [] } : finding);
  // While the model read, the message may have been erased, or a search have taken the day's last bits.
  if (erased) return only('unavailable');
  if (!affords(caller, id, dearest(inquiry.valueBits))) return only('budget_spent');
  if (finding.state === 'unavailable') {
    draw(caller, id, OUTCOME_BITS);
    return only('unavailable');
  }
  draw(caller, id, priceOf(finding.found, inquiry.valueBits, answersOf(vault, id)));
  const found = finding.found.map(({ value, kind, text }) => ({
    value,
    kind,
    text: insertText(vault, { kind, text, messages: [id], secret: false }),
  }));
  const answer = { state: finding.state, found };
  saveAnswer(vault, id, key, answer);
  return answer;
}

function logCalls(
  { vault, policy, run }: Caller,
  { call, message, asked }: Inquiry,
  finding: Finding,
): void {
  const { state, found, calls } = finding;
  const values = found.flatMap(({ value }) => value ?? []);
  // A date or an amount is part of the mail, so it stands outside the chain, where it can be erased.
  const told = { asked, ...(policy.actions[call].logs === 'answer' && { values }) };
  const text = new Sealed(JSON.stringify(told), { source: 'model', readers: [] });
  for (const { model, tokens } of calls) {
    const data = { call, ref: refOf('message', message.id), state, tokens };
    record(vault, { kind: 'model_call', run, model, data, text });
  }
}
