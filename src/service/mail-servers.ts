// Each IMAP account's connection, and what is done over it: syncing, filing and keeping copies.
import { fileOnServer } from '../actions/filing/on-server.ts';
import { serverCarrier } from '../actions/sending/server-carrier.ts';
import { describeError, Problem } from '../boundary/problem.ts';
import type { Fetched } from '../intake/imap/fetch.ts';
import { refresh, syncOnce, type Depth } from '../intake/imap/sync.ts';
import { localCarrier } from '../intake/local-carrier.ts';
import type { Carrier } from '../mail/carrier.ts';
import { Link } from '../mail/imap/link.ts';
import { ImapSession } from '../mail/imap/session.ts';
import { LOCAL_MAILBOX, type Mailbox } from '../mail/mailbox.ts';
import { Parser } from '../mail/parser.ts';
import type { Account } from '../vault/accounts.ts';
import { connectionOf, noteTrouble } from '../vault/connections.ts';
import { readingCredential } from '../vault/credentials.ts';
import type { Vault } from '../vault/vault.ts';

export interface SyncOptions {
  readonly depth?: Depth;
  readonly interrupted?: () => boolean;
  readonly onStored?: (added: number) => void;
}

/** A watch holds its connection for as long as it lasts, so it has one of its own. */
type Use = 'work' | 'watch';

export class MailServers {
  readonly #vault: Vault;
  readonly #parser = new Parser();
  readonly #links = new Map<number, { revision: number } & Record<Use, Link>>();
  #closed = false;

  constructor(vault: Vault) {
    this.#vault = vault;
  }

  /** A new login makes a new link. */
  link(account: number, use: Use = 'work'): Link {
    const connected = connectionOf(this.#vault, account);
    if (!connected || this.#closed) {
      throw new Problem('refusal', 'The account is no longer in use.', 'See "postern status".');
    }
    const held = this.#links.get(account);
    if (held?.revision === connected.revision) return held[use];
    this.release(account);
    const open = () =>
      ImapSession.open(connected.connection, readingCredential(this.#vault, account));
    const links = { revision: connected.revision, work: new Link(open), watch: new Link(open) };
    this.#links.set(account, links);
    return links[use];
  }

  /** It gives way to anything else that wants the connection, and then says `interrupted`. */
  async sync(account: Account, options: SyncOptions = {}): Promise<Fetched> {
    const link = this.link(account.id);
    const interrupted = () => link.wanted || (options.interrupted?.() ?? false);
    // A first sync is sure to need the parsing child, which can start while the server is dialled.
    if (connectionOf(this.#vault, account.id)?.synced === null)
      void this.#parser.parse(Buffer.from('\n'), null);
    try {
      return await link.useOrRetry((session) =>
        syncOnce(
          { ...this.#fetcher(account, session), ...options, interrupted },
          options.depth ?? 'changed',
        ),
      );
    } catch (error) {
      if (!link.closed) noteTrouble(this.#vault, account.id, describeError(error));
      throw error;
    }
  }

  mailbox(account: Account): Mailbox {
    if (account.kind === 'local') return LOCAL_MAILBOX;
    return {
      file: (changes) =>
        this.link(account.id).useOrRetry((session) => {
          const fetcher = this.#fetcher(account, session);
          const server = { ...fetcher, account: account.id, refresh: refresh.bind(null, fetcher) };
          return fileOnServer(server, changes);
        }),
    };
  }

  carrier(account: Account): Carrier {
    if (account.kind === 'local') return localCarrier(this.#vault, this.#parser, account);
    return serverCarrier(this.#vault, account.id, async (work) =>
      this.link(account.id).useOrRetry((session) =>
        work(session, refresh.bind(null, this.#fetcher(account, session))),
      ),
    );
  }

  release(account: number): void {
    const held = this.#links.get(account);
    held?.work.close();
    held?.watch.close();
    this.#links.delete(account);
  }

  close(): void {
    this.#closed = true;
    for (const account of this.#links.keys()) this.release(account);
    this.#parser.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #fetcher(account: Account, session: ImapSession) {
    return { vault: this.#vault, account, session, parser: this.#parser, interrupted: () => false };
  }
}
