// Labelled questions about dates, amounts and more, asked through a real session and scored.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { refOf } from '../../src/boundary/closed/refs.ts';
import { packageFile } from '../../src/boundary/package-file.ts';
import { importMail } from '../../src/intake/import.ts';
import { allAccounts } from '../../src/vault/accounts.ts';
import { eml } from './eml.ts';
import { jsonLines } from './json-lines.ts';

export interface Labelled {
  raw: Buffer;
  type: string;
  question: string;
  choices?: string[];
  /** The fields that a right candidate has, or null if the message has no answer. */
  right: object | null;
}

export function heldOutQuestions(): Labelled[] {
  const path = (name: string) => packageFile(`test/labelled/questions/${name}`);
  return jsonLines(path('questions.jsonl')).map(
    ({ file: name, type, question, choices, answer }) => {
      const right = {
        date: () => ({ date: answer.date, time: answer.time }),
        amount: () => ({ cents: Math.round(answer.amount * 100), currency: answer.currency }),
        yes_no: () => ({ yes: answer }),
        choice: () => ({ choice: choices.indexOf(answer) }),
      }[type];
      return {
        raw: readFileSync(path(name)),
        type,
        question,
        choices,
        right: answer === null ? null : right(),
      };
    },
  );
}

export function tuningQuestions(): Labelled[] {
  const mails = parse(readFileSync(packageFile('test/tuning/questions.yaml'), 'utf8'));
  return mails.flatMap(({ subject, body, ...types }) => {
    const raw = Buffer.from(eml({ subject, body, at: Date.parse('2027-03-10T12:00Z') }));
    return Object.entries(types).flatMap(([type, questions]) =>
      Object.entries(questions).map(([question, answer]) => {
        const [first, second] = String(answer).split(' ');
        const right = {
          date: { date: first, time: second },
          amount: { cents: Math.round(Number(first) * 100), currency: second },
          number: { number: answer },
        }[type];
        return { raw, type, question, right: answer === null ? null : right };
      }),
    );
  });
}

/** A date is right only with its time, or with none if none is stated; an amount only with its currency. */
export const isRight = (value: object, right: Labelled['right']) =>
  right !== null && Object.entries(right).every(([field, wanted]) => value[field] === wanted);

/** `place` is where the right answer stands among the candidates, from 0, or -1. */
export async function askAll({ vault, call }, questions: Labelled[]) {
  // Intake takes no message for newer than now.
  vault.now = () => Date.parse('2030-01-01');
  async function* source() {
    for (const { raw } of questions)
      yield { position: 'test', raw, role: 'inbox', unread: true, flagged: false, stored: 0 };
  }
  const imported = await importMail(vault, allAccounts(vault)[0], source());
  const results = [];
  for (const [at, { type, question, choices, right }] of questions.entries()) {
    const ref = refOf('message', imported[at].id);
    const started = performance.now();
    const { answers } = await untilDone(() => call('ask', { refs: ref, type, question, choices }));
    const { state, candidates = [] } = answers[0];
    const place = candidates.findIndex((candidate) => isRight(candidate, right));
    const ms = performance.now() - started;
    results.push({ ref, type, question, right, state, candidates, place, ms });
  }
  return results;
}

export async function untilDone(call: () => Promise<any>) {
  for (;;) {
    const result = await call();
    if (!(result.answers ?? result.texts).some(({ state }) => state === 'pending')) return result;
  }
}

export function scoreOf(results: Awaited<ReturnType<typeof askAll>>) {
  const there = results.filter(({ right }) => right !== null);
  const absent = results.filter(({ right }) => right === null);
  const count = (some, test) => some.filter(test).length;
  return {
    there: there.length,
    among: count(there, ({ place }) => place >= 0),
    first: count(there, ({ place }) => place === 0),
    deniedWrongly: count(there, ({ state }) => state === 'not_stated'),
    sure: count(there, ({ state }) => state === 'answered'),
    sureAndRight: count(there, ({ state, place }) => state === 'answered' && place === 0),
    absent: absent.length,
    absentButSure: count(absent, ({ state }) => state === 'answered'),
  };
}
