// The parent's side of a child process that handles hostile input. The child gets no environment,
// key or credential, its output goes nowhere, and it is killed at a time or memory cap.
import { fork, type ChildProcess } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { delayOf } from '../closed/durations.ts';

export interface Caps {
  /** For one job, counted from when the child can start on it. */
  readonly seconds: number;
  readonly megabytes: number;
}

/** `crashed` includes the memory cap. `failed` is a thrown error, whose text stays in the child. */
export type Outcome<Result> =
  | { readonly ok: true; readonly value: Result }
  | { readonly ok: false; readonly reason: 'timed_out' | 'crashed' | 'failed' };

interface Job<Request, Result> {
  readonly request: Request;
  readonly settle: (outcome: Outcome<Result>) => void;
}

/** Runs jobs in order. A job that kills the child costs that job: the rest go to a new child. */
export class CappedChild<Request, Result> {
  readonly #entry: string;
  readonly #caps: Caps;
  readonly #jobs: Job<Request, Result>[] = [];
  #child: ChildProcess | undefined;
  #timer: NodeJS.Timeout | undefined;

  /** `entry` is a built module that calls `serveJobs`. It starts with the first job. */
  constructor(entry: string, caps: Caps) {
    this.#entry = entry;
    this.#caps = caps;
  }

  run(request: Request): Promise<Outcome<Result>> {
    return new Promise((settle) => {
      this.#jobs.push({ request, settle });
      if (this.#child) this.#child.send({ request }, ignore);
      else this.#start();
      if (this.#jobs.length === 1) this.#watch();
    });
  }

  /** Ends the child and fails what it had. A later job starts another. */
  close(): void {
    this.#kill();
    clearTimeout(this.#timer);
    for (const job of this.#jobs.splice(0)) job.settle({ ok: false, reason: 'crashed' });
  }

  #start(): void {
    const child = fork(this.#entry, [String(this.#caps.megabytes)], {
      env: {},
      execArgv: [`--max-old-space-size=${this.#caps.megabytes}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    if (child.pid) giveWay(child.pid);
    const whileCurrent = (outcome: Outcome<Result>) => {
      if (this.#child === child) this.#finish(outcome);
    };
    child.on('message', (outcome) => whileCurrent(outcome as Outcome<Result>));
    child.on('error', () => whileCurrent({ ok: false, reason: 'crashed' }));
    child.on('close', () => whileCurrent({ ok: false, reason: 'crashed' }));
    // Only a job's timer keeps the parent alive, so an idle child never does.
    child.unref();
    child.channel?.unref();
    this.#child = child;
    for (const { request } of this.#jobs) child.send({ request }, ignore);
  }

  #finish(outcome: Outcome<Result>): void {
    this.#jobs.shift()?.settle(outcome);
    if (!outcome.ok && outcome.reason !== 'failed') {
      this.#kill();
      if (this.#jobs.length > 0) this.#start();
    }
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#timer);
    const [job] = this.#jobs;
    if (!job) return;
    const expire = () => {
      if (this.#jobs[0] === job) this.#finish({ ok: false, reason: 'timed_out' });
    };
    // A parent that was busy runs its timers before it reads an answer that came in time.
    this.#timer = setTimeout(() => setImmediate(expire), delayOf(this.#caps.seconds));
  }

  #kill(): void {
    this.#child?.kill('SIGKILL');
    this.#child = undefined;
  }
}

/** To the service, on which a session waits. Only a little, or a busy machine would run out a job's time. */
const giveWay = (pid: number): void =>
  setPriority(pid, Math.min(getPriority() + 5, constants.priority.PRIORITY_LOW));

/** A failed send means that the child is gone, which its `close` event reports. */
function ignore(): void {}
