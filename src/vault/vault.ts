// The encrypted store. The other files of this folder are its named queries.
import type Database from 'better-sqlite3-multiple-ciphers';
import { SteadyClock } from './clock.ts';
import { checkWhole, copyTo, type Connection } from './database.ts';

/** A search's SQL varies with its filters, so the cache of statements has to be bounded. */
const MOST_STATEMENTS = 500;

/** Connects. It may call `letGo` later, between transactions, to have the connection closed. */
export type Opener = (letGo: () => void) => { database: Connection; release?: () => void };

interface Open extends ReturnType<Opener> {
  readonly statements: Map<string, Database.Statement>;
  readonly transact: Database.Transaction<(work: () => unknown) => unknown>;
}

export class Vault {
  readonly folder: string;
  /** The wall clock, which says when things happened. */
  now: () => number = () => Date.now();
  readonly clock: SteadyClock;
  #opener: Opener | null;
  #open: Open | undefined;

  constructor(folder: string, opener: Opener) {
    this.folder = folder;
    this.#opener = opener;
    this.clock = new SteadyClock(this);
  }

  /** Ceilings and budgets are timed by this. Setting the machine's clock does not move it. */
  steady(): number {
    return this.now() - this.clock.lead();
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#statement(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  /** The first column of every row. */
  column<Value>(sql: string, ...values: unknown[]): Value[] {
    return this.#statement(sql)
      .pluck()
      .all(...values) as Value[];
  }

  run(sql: string, ...values: unknown[]): { changes: number; id: number } {
    const { changes, lastInsertRowid } = this.#statement(sql).run(...values);
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Takes the write lock first, so what `work` reads cannot change under it. */
  transaction<Result>(work: () => Result): Result {
    return this.#opened().transact.immediate(work) as Result;
  }

  /** A transaction that is on disk before it returns: for what must outlast a power cut. */
  durably<Result>(work: () => Result): Result {
    const { database } = this.#opened();
    if (database.inTransaction) throw new Error('Only an outermost transaction is durable');
    database.pragma('synchronous = FULL');
    try {
      return this.transaction(work);
    } finally {
      database.pragma('synchronous = NORMAL');
    }
  }

  /** Folds the journal into the file now, so that no later commit has to wait for that. */
  foldJournal(): void {
    this.#opened().database.pragma('wal_checkpoint(PASSIVE)');
  }

  checkWhole(): void {
    checkWhole(this.#opened().database);
  }

  copyTo(file: string): void {
    copyTo(this.#opened().database, file);
  }

  /** Closes the file until the next query, which opens it with whatever its key is then. */
  letGo(): void {
    this.#open?.database.close();
    this.#open?.release?.();
    this.#open = undefined;
  }

  close(): void {
    this.letGo();
    this.#opener = null;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #opened(): Open {
    if (this.#open) return this.#open;
    if (!this.#opener) throw new Error('The vault is closed');
    const opened = this.#opener(() => this.letGo());
    const transact = opened.database.transaction((work: () => unknown) => work());
    return (this.#open = { ...opened, transact, statements: new Map() });
  }

  #statement(sql: string): Database.Statement {
    const { database, statements } = this.#opened();
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size >= MOST_STATEMENTS) statements.clear();
      statement = database.prepare(sql);
      statements.set(sql, statement);
    }
    return statement;
  }
}
