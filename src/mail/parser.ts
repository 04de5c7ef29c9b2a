// The parent's side of parsing. It loads no MIME library and never looks inside a message.
import { CappedChild, type Caps, type Outcome } from '../boundary/child/capped.ts';
import { packageFile } from '../boundary/package-file.ts';
import { Sealed, unseal } from '../boundary/sealed/sealed.ts';
import { LIMITS } from './limits.ts';
import type { Answers, Job } from './parse/jobs.ts';
import type { AttachmentText, AuthRule, ParseRefusal, ParseResult } from './parsed.ts';

export const REFUSAL_REASONS: Record<ParseRefusal, string> = {
  empty: 'It is empty.',
  not_mail: 'It is not a mail message: it does not begin with headers such as From or Subject.',
  too_large: `It is past a size limit: ${LIMITS.bytes / 2 ** 20} MB in all, ${LIMITS.headerBytes / 2 ** 20} MB of headers or ${LIMITS.parts} parts.`,
  too_deep: `It is nested too deeply: the limit is ${LIMITS.mimeDepth} levels of MIME parts and ${LIMITS.htmlDepth} of HTML.`,
  too_slow: `Reading it took longer than the limit of ${LIMITS.seconds} seconds.`,
  unreadable: `It could not be read: it is damaged, is closed to this user, or needs more than ${LIMITS.megabytes} MB of memory.`,
};

const MOST_BYTES_SENT = 16 * 2 ** 20;

/** Reads mail in a capped child process. Calls may overlap, and are answered in order. */
export class Parser {
  readonly #child: CappedChild<Job, unknown>;
  readonly #waiting: { job: Job; settle: (outcome: Outcome<unknown>) => void }[] = [];
  #bytesSent = 0;

  constructor(caps: Partial<Caps> = {}) {
    const { seconds = LIMITS.seconds, megabytes = LIMITS.megabytes } = caps;
    this.#child = new CappedChild(packageFile('dist/mail/parse/child.js'), { seconds, megabytes });
  }

  async parse(raw: Uint8Array, rule: AuthRule | null): Promise<ParseResult> {
    if (raw.length > LIMITS.bytes) return { ok: false, refusal: 'too_large' };
    const answer = await this.#run({ kind: 'parse', raw, rule });
    if (typeof answer === 'string') return { ok: false, refusal: answer };

    const { letter, packed, readers, ...facts } = answer;
    const provenance = { source: 'mail', readers } as const;
    const sealed = {
      letter: new Sealed(letter, provenance),
      packed: new Sealed(packed, provenance),
    };
    return { ok: true, mail: { ...facts, ...sealed } };
  }

  /** Whether a stored message passes this rule. */
  async authenticates(raw: Sealed<Uint8Array>, rule: AuthRule): Promise<boolean> {
    const parsed = await this.parse(unseal(raw), rule);
    return parsed.ok && parsed.mail.authenticated;
  }

  /** One attachment's bytes, or null if there is no such attachment or it cannot be read. */
  async attachment(raw: Sealed<Uint8Array>, index: number): Promise<Sealed<Uint8Array> | null> {
    const answer = await this.#run({ kind: 'attachment', raw: unseal(raw), index });
    return answer instanceof Uint8Array ? new Sealed(answer, raw.provenance) : null;
  }

  /** The text of each PDF, text and calendar attachment, or null if reading them met a cap. */
  async attachmentTexts(raw: Sealed<Uint8Array>): Promise<AttachmentText[] | null> {
    const answer = await this.#run({ kind: 'texts', raw: unseal(raw) });
    if (typeof answer === 'string') return null;
    return answer.map((each) => ({ ...each, text: new Sealed(each.text, raw.provenance) }));
  }

  close(): void {
    for (const { settle } of this.#waiting.splice(0)) settle({ ok: false, reason: 'crashed' });
    this.#child.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  async #run<J extends Job>(job: J): Promise<Answers[J['kind']] | ParseRefusal> {
    const outcome = await this.#send(job);
    if (outcome.ok) return outcome.value as Answers[J['kind']] | ParseRefusal;
    return outcome.reason === 'timed_out' ? 'too_slow' : 'unreadable';
  }

  /** Holds jobs back while the child has much to do: its queue counts against its memory cap. */
  #send(job: Job): Promise<Outcome<unknown>> {
    return new Promise((settle) => {
      this.#waiting.push({ job, settle });
      this.#release();
    });
  }

  #release(): void {
    while (this.#bytesSent < MOST_BYTES_SENT) {
      const next = this.#waiting.shift();
      if (!next) return;
      const { length } = next.job.raw;
      this.#bytesSent += length;
      void this.#child.run(next.job).then((outcome) => {
        this.#bytesSent -= length;
        next.settle(outcome);
        this.#release();
      });
    }
  }
}
