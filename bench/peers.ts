// Postern beside two other mail servers for MCP, on one Dovecot: `tsx bench/peers.ts [SIZE…]`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { databaseFile } from '../src/vault/presence.ts';
import { relayCommand } from '../test/support/cli.ts';
import { startDovecot, type Dovecot } from '../test/support/dovecot.ts';
import { listen, LOOPBACK } from '../test/support/loopback.ts';
import { BENCH_FOLDER, inferNewest, realMail } from './corpus.ts';
import { elapsed, median, rounded, sizes, strictly, succeed } from './measure.ts';

const PEERS = join(BENCH_FOLDER, 'peers');
const PACKAGES = ['@codefuturist/email-mcp@0.2.0', 'mcp-mail-server@1.2.1'];
const RUNS = 100;
const SENDER = 'tomwhore@slack.net';
// Rare ones: a peer returns the whole text of every hit.
const WORDS = ['guitar', 'telescope', 'passport', 'bicycle'];

type Call = ReturnType<typeof strictly>;

interface Contestant {
  readonly command: ConstructorParameters<typeof StdioClientTransport>[0];
  newest(call: Call): Promise<any>;
  /** Returns the call to time, once any look-up that it needs is done. */
  bySender(call: Call): Promise<() => Promise<unknown>>;
  fullText(call: Call, word: string): Promise<unknown>;
  /** Every result that a session needs in order to know what the newest 50 are and ask for. */
  triage(call: Call): Promise<any[]>;
}

const textOf = (result: any): string => result.content.map(({ text }: any) => text).join('');

const postern = (vault: string): Contestant => ({
  command: relayCommand(vault),
  newest: (call) => call('search'),
  async bySender(call) {
    const [{ ref }] = (await call('people', { query: SENDER })).structuredContent.people;
    return () => call('search', { from: ref });
  },
  fullText: (call, words) => call('search', { words }),
  triage: async (call) => [await call('search')],
});

const peer = (bin: string, args: string[], env: Record<string, string | number>) => ({
  command: process.execPath,
  args: [join(PEERS, 'node_modules/.bin', bin), ...args],
  env: {
    HOME: PEERS,
    ...Object.fromEntries(Object.entries(env).map(([name, value]) => [name, String(value)])),
  },
  stderr: 'ignore' as const,
});

function emailMcp(imap: Dovecot, smtpPort: number): Contestant {
  const page = { account: 'default', pageSize: 50 };
  const newest = (call: Call) => call('list_emails', page);
  return {
    command: peer('email-mcp', ['stdio'], {
      NODE_EXTRA_CA_CERTS: imap.certificate.certFile,
      MCP_EMAIL_ADDRESS: imap.user,
      MCP_EMAIL_PASSWORD: imap.password,
      MCP_EMAIL_IMAP_HOST: LOOPBACK,
      MCP_EMAIL_IMAP_PORT: imap.port,
      MCP_EMAIL_SMTP_HOST: LOOPBACK,
      MCP_EMAIL_SMTP_PORT: smtpPort,
    }),
    newest,
    bySender: async (call) => () => call('list_emails', { ...page, from: SENDER }),
    fullText: (call, query) => call('search_emails', { ...page, query }),
    async triage(call) {
      const listing = await newest(call);
      const ids = [...textOf(listing).matchAll(/^\[(\d+)\]/gm)].map(([, id]) => id);
      if (ids.length !== 50) throw new Error(`email-mcp listed ${ids.length} messages`);
      const read = (start: number) =>
        call('get_emails', {
          account: 'default',
          ids: ids.slice(start, start + 20),
          format: 'stripped',
        });
      return [listing, await read(0), await read(20), await read(40)];
    },
  };
}

function mailServer(imap: Dovecot, smtpPort: number): Contestant {
  const newest = (call: Call) => call('get_recent_messages', { limit: 50 });
  return {
    command: peer('mcp-mail-server', [], {
      NODE_EXTRA_CA_CERTS: imap.certificate.certFile,
      EMAIL_USER: imap.user,
      EMAIL_PASS: imap.password,
      // It gives the host as the TLS server name, which Node refuses of an address.
      IMAP_HOST: 'localhost',
      IMAP_PORT: imap.port,
      IMAP_SECURE: 'true',
      SMTP_HOST: LOOPBACK,
      SMTP_PORT: smtpPort,
      SMTP_SECURE: 'true',
    }),
    newest,
    bySender: async (call) => () => call('search_by_sender', { sender: SENDER }),
    fullText: (call, text) => call('search_by_body', { text }),
    triage: async (call) => [await newest(call)],
  };
}

async function measure(contestant: Contestant): Promise<Record<string, number>> {
  const attach = async (env = contestant.command.env) => {
    const client = new Client({ name: 'bench', version: '1' });
    await client.connect(new StdioClientTransport({ ...contestant.command, env }));
    return { client, tools: (await client.listTools()).tools };
  };
  const { client, tools } = await attach();
  const call = strictly(client);
  // A peer may return its error as an ordinary result, and quickly.
  const listing = textOf(await contestant.newest(call));
  if (listing.length < 50 * 50) throw new Error(`This is no list of 50 messages: ${listing}`);
  // Only this Dovecot needs the extra certificate, and loading it slows the start of any Node.
  const { NODE_EXTRA_CA_CERTS: _certificate, ...asHostStartsIt } = contestant.command.env;
  const others: Client[] = [];
  const seen = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  const figures = {
    'newest 50, ms': await median(RUNS, () => contestant.newest(call)),
    'by sender, ms': await median(RUNS, await contestant.bySender(call)),
    'full text, ms': await median(WORDS.length * 2, (run) =>
      contestant.fullText(call, WORDS[run % WORDS.length]),
    ),
    'start to tools/list, ms': await median(11, async () =>
      others.push((await attach(asHostStartsIt)).client),
    ),
    'bytes to triage 50': Buffer.byteLength((await contestant.triage(call)).map(textOf).join('')),
    'tools/list for the model, bytes': JSON.stringify(seen).length,
  };
  await Promise.all([client, ...others].map((each) => each.close()));
  return figures;
}

/** What the peers never pay: a first sync, and a copy. */
async function syncedVault(home: string, imap: Dovecot): Promise<string> {
  const vault = join(home, 'vault');
  writeFileSync(join(home, 'passphrase'), 'a passphrase for the bench');
  const common = ['--vault', vault, '--passphrase-file', join(home, 'passphrase')];
  await succeed(['init', '--engine', 'none', '--key-file', join(home, 'key'), ...common]);
  const account = [
    'account',
    'add',
    'bench',
    '--address',
    imap.user,
    '--imap',
    imap.url,
    '--password-stdin',
  ];
  await succeed([...account, ...common], { input: imap.password });
  const seconds = (await elapsed(() => succeed(['sync', ...common]))) / 1000;
  const megabytes = statSync(databaseFile(vault)).size / 1e6;
  console.log(
    `Postern first synced for ${rounded(seconds)} s, and keeps ${rounded(megabytes)} MB.`,
  );
  await inferNewest(vault);
  return vault;
}

if (!existsSync(join(PEERS, 'node_modules'))) {
  mkdirSync(PEERS, { recursive: true });
  execFileSync('npm', ['install', '--prefix', PEERS, '--ignore-scripts', ...PACKAGES], {
    stdio: 'ignore',
  });
}

for (const count of sizes(10_000)) {
  const imap = await startDovecot();
  // The peers insist on an SMTP address. Nothing is sent.
  const smtp = createServer((socket) => socket.destroy());
  const smtpPort = await listen(smtp);
  const home = mkdtempSync(join(BENCH_FOLDER, 'peers-'));
  process.env.NODE_EXTRA_CA_CERTS = imap.certificate.certFile;
  try {
    imap.fill(
      'INBOX',
      (function* () {
        for (const { raw, received } of realMail(count))
          yield { raw, received: new Date(received) };
      })(),
    );
    const ours = await measure(postern(await syncedVault(home, imap)));
    const first = await measure(emailMcp(imap, smtpPort));
    const second = await measure(mailServer(imap, smtpPort));
    const rowOf = (name: string) => ({
      Postern: rounded(ours[name]),
      'email-mcp': rounded(first[name]),
      'mcp-mail-server': rounded(second[name]),
      'best peer / Postern': rounded(Math.min(first[name], second[name]) / ours[name]),
    });
    console.log(`${count} messages`);
    console.table(Object.fromEntries(Object.keys(ours).map((name) => [name, rowOf(name)])));
  } finally {
    await succeed(['stop', '--vault', join(home, 'vault')]);
    smtp.close();
    await imap.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
