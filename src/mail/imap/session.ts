// One IMAP connection, as the few commands that Postern needs. imapflow answers a refusal with
// `false`, and has fallbacks that end in a bare EXPUNGE: neither gets past this file.
import { setImmediate } from 'node:timers/promises';
import type { CopyResponseObject, FetchMessageObject, FetchQueryObject, ImapFlow } from 'imapflow';
import type { Connection } from '../../boundary/connection.ts';
import type { CredentialSlot } from '../credential.ts';
import { Trouble } from '../trouble.ts';
import { connect, imapTrouble } from './connect.ts';
import { foldersOf, type Folder } from './folders.ts';

export interface Opened {
  readonly validity: number;
  readonly exists: number;
  /** Null without CONDSTORE. */
  readonly modseq: string | null;
}

export interface Marked {
  readonly uid: number;
  readonly flags: readonly string[];
}

export interface Described extends Marked {
  readonly size: number;
  readonly received: number | null;
  /** Gmail's own id, which is the same under every label. */
  readonly providerId: string | null;
}

/** A folder as it was when its UIDs were learned. If it has been made anew since, commands are refused. */
export interface At {
  readonly path: string;
  readonly validity: number;
}

/** The UID of each copy, by its original's. It is empty where the server does not say. */
export type Copies = ReadonlyMap<number, number>;

const STATUS = {
  uidValidity: true,
  uidNext: true,
  messages: true,
  unseen: true,
  highestModseq: true,
};
const BY_UID = { uid: true };

const markedOf = ({ uid, flags = new Set() }: FetchMessageObject): Marked => ({
  uid,
  flags: [...flags].filter((flag) => flag !== '\\Recent'),
});

const copiesOf = ({ uidValidity, uidMap }: CopyResponseObject, to: At): Copies =>
  (Number(uidValidity) === to.validity && uidMap) || new Map();

const ROWS_AT_ONCE = 20;

/** Lets a session's calls through meanwhile, which imapflow's `fetchAll` does not. */
async function collected<Row>(rows: AsyncIterable<Row>): Promise<Row[]> {
  const all: Row[] = [];
  for await (const row of rows) if (all.push(row) % ROWS_AT_ONCE === 0) await setImmediate();
  return all;
}

export class ImapSession {
  readonly #client: ImapFlow;
  readonly #connection: Connection;

  static async open(connection: Connection, slot: CredentialSlot): Promise<ImapSession> {
    return new ImapSession(await connect(connection, slot), connection);
  }

  private constructor(client: ImapFlow, connection: Connection) {
    this.#client = client;
    this.#connection = connection;
  }

  get usable(): boolean {
    return this.#client.usable;
  }

  /** Its folders are labels on one store of messages. */
  get gmail(): boolean {
    return this.offers('X-GM-EXT-1');
  }

  offers(capability: 'MOVE' | 'UIDPLUS' | 'IDLE' | 'CONDSTORE' | 'X-GM-EXT-1'): boolean {
    const implied = /MOVE|UIDPLUS|IDLE/.test(capability) && this.#client.enabled.has('IMAP4REV2');
    return implied || this.#client.capabilities.has(capability);
  }

  async folders(): Promise<Folder[]> {
    // Until it is asked, a server may report the open folder as it last showed it.
    if (this.#client.mailbox) await this.#client.noop();
    const listed = await this.#must(this.#client.list({ statusQuery: STATUS }));
    const { namespace, namespaces } = this.#client;
    const foreign = [namespaces?.other || [], namespaces?.shared || []].flat();
    const folders = foldersOf(listed, {
      gmail: this.gmail,
      prefix: namespace?.prefix ?? '',
      foreign: foreign.map(({ prefix }) => prefix).filter(Boolean),
    });
    // Every mailbox has one, so this list is cut short, and would read as deleted folders.
    if (!folders.some(({ role }) => role === 'inbox')) throw this.#refusal();
    return folders;
  }

  /** With EXAMINE unless `write`, so that reading changes nothing, not even \Recent. */
  async open(path: string, write = false): Promise<Opened> {
    const opened = await this.#must(this.#client.mailboxOpen(path, { readOnly: !write }));
    const modseq = opened.noModseq || !this.offers('CONDSTORE') ? undefined : opened.highestModseq;
    return {
      validity: Number(opened.uidValidity),
      exists: opened.exists,
      modseq: modseq ? String(modseq) : null,
    };
  }

  /** In rising order. A message marked \Deleted counts as gone, so a garbled answer is refused. */
  uids(): Promise<number[]> {
    return this.#must(this.#client.search({ deleted: false }, { ...BY_UID, strict: true }));
  }

  /** The flags of a set of UIDs, or of those among them that changed since `modseq`. */
  async flags(at: At, uids: string, modseq?: string | null): Promise<Marked[]> {
    const rows = await this.#fetch(at, uids, { flags: true }, modseq);
    return rows.flatMap((row) => (row.flags ? [markedOf(row)] : []));
  }

  async describe(at: At, uids: number[]): Promise<Described[]> {
    const rows = await this.#fetch(at, uids, { flags: true, size: true, internalDate: true });
    return rows.flatMap((row) => {
      const { size, internalDate, emailId } = row;
      const received = internalDate instanceof Date ? internalDate.getTime() : null;
      const providerId = (this.gmail && emailId) || null;
      return size === undefined ? [] : [{ ...markedOf(row), size, received, providerId }];
    });
  }

  /** With BODY.PEEK. A UID that is gone is left out. */
  async download(at: At, uids: number[]): Promise<Map<number, Uint8Array>> {
    const rows = await this.#fetch(at, uids, { source: true });
    return new Map(rows.flatMap(({ uid, source }) => (source ? [[uid, source]] : [])));
  }

  async mark(at: At, uids: number[], flag: string, on: boolean): Promise<void> {
    await this.#enter(at, true);
    const store = on ? 'messageFlagsAdd' : 'messageFlagsRemove';
    await this.#must(this.#client[store](uids, [flag], { uid: true, silent: true }));
  }

  async copy(at: At, uids: number[], to: At): Promise<Copies> {
    await this.#enter(at, true);
    return copiesOf(await this.#must(this.#client.messageCopy(uids, to.path, BY_UID)), to);
  }

  async move(at: At, uids: number[], to: At): Promise<Copies> {
    if (!this.offers('MOVE')) {
      const copies = await this.copy(at, uids, to);
      await this.retire(at, uids);
      return copies;
    }
    await this.#enter(at, true);
    return copiesOf(await this.#must(this.#client.messageMove(uids, to.path, BY_UID)), to);
  }

  /**
   * Takes away originals whose copies are safe. Without UIDPLUS they are only marked, because a
   * bare EXPUNGE would also destroy whatever else is marked \Deleted.
   */
  async retire(at: At, uids: number[]): Promise<void> {
    if (!this.offers('UIDPLUS')) return this.mark(at, uids, '\\Deleted', true);
    await this.#enter(at, true);
    await this.#must(this.#client.messageDelete(uids, BY_UID));
  }

  /** Whether the open folder has a message with this Message-ID. */
  async holds(messageId: string): Promise<boolean> {
    const query = { header: { 'message-id': `<${messageId}>` } };
    return (await this.#must(this.#client.search(query, BY_UID))).length > 0;
  }

  async create(name: string): Promise<void> {
    await this.#must(this.#client.mailboxCreate(name));
  }

  async append(path: string, raw: Uint8Array, flags: readonly string[]): Promise<void> {
    await this.#must(this.#client.append(path, raw, [...flags]));
  }

  /** Tells of each change in the inbox until the connection fails. It returns only without IDLE. */
  async watch(changed: () => void): Promise<void> {
    if (!this.offers('IDLE')) return this.close();
    await this.open('INBOX');
    for (const event of ['exists', 'expunge', 'flags']) this.#client.on(event, changed);
    // For whatever came while nobody was watching.
    changed();
    await this.#client.idle().finally(() => this.close());
    throw this.#refusal();
  }

  /** Never with CLOSE, which expunges. */
  close(): void {
    this.#client.close();
  }

  async #enter({ path, validity }: At, write: boolean): Promise<void> {
    const { mailbox } = this.#client;
    const there = mailbox && mailbox.path === path && !(write && mailbox.readOnly);
    if (!there) await this.open(path, write);
    const now = this.#client.mailbox;
    if (!now || Number(now.uidValidity) !== validity || (write && now.readOnly))
      throw this.#refusal();
  }

  async #fetch(at: At, uids: string | number[], query: FetchQueryObject, modseq?: string | null) {
    await this.#enter(at, false);
    const since = modseq ? { changedSince: BigInt(modseq) } : {};
    return this.#must(collected(this.#client.fetch(uids, query, { ...BY_UID, ...since })));
  }

  async #must<Result>(command: Promise<Result | false | undefined>): Promise<Result> {
    const result = await command.catch((error: unknown) => {
      throw this.usable ? imapTrouble(error, this.#connection.imap) : this.#refusal();
    });
    if (result === false || result === undefined || !this.usable) throw this.#refusal();
    return result;
  }

  #refusal(): Trouble {
    return new Trouble(this.usable ? 'refused' : 'connection_lost', this.#connection.imap);
  }
}
