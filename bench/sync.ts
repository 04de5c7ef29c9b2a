// Sync from a Dovecot on loopback, as a session sees it: `tsx bench/sync.ts [SIZE…] [--embedded]`.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { timeOf } from '../src/boundary/closed/values.ts';
import { PRACTICE_SERVER } from '../src/service/create.ts';
import { MailServers } from '../src/service/mail-servers.ts';
import { pidFile } from '../src/service/paths.ts';
import { allAccounts } from '../src/vault/accounts.ts';
import { openVault } from '../src/vault/open.ts';
import { attachHost } from '../test/support/cli.ts';
import { startDovecot, type Dovecot } from '../test/support/dovecot.ts';
import { eml } from '../test/support/eml.ts';
import { realMail } from './corpus.ts';
import { elapsed, median, quantile, rounded, sizes, strictly, succeed } from './measure.ts';

const ENGINE = process.argv.includes('--embedded') ? 'embedded' : 'none';
const NEWEST = 200;
const PER_CORRESPONDENT = 50;
const READS = [
  ['search', {}],
  ['search', { words: 'zebra' }],
  ['inspect', { ref: 'm-100' }],
  ['overview', {}],
] as const;

async function when(check: () => Promise<boolean>, every: number): Promise<void> {
  while (!(await check())) await sleep(every);
}

/** Real mail, and among it the owner's exchanges with many people. Returns when the newest begin. */
function fill(dovecot: Dovecot, count: number): number {
  const inbox: { raw: Buffer | string; received: Date }[] = [];
  const sent: typeof inbox = [];
  for (const [index, { raw, received: at }] of [...realMail(count)].entries()) {
    const received = new Date(at);
    if (index % PER_CORRESPONDENT > 0) {
      inbox.push({ raw, received });
      continue;
    }
    const address = `ada@firm-${index}.example`;
    sent.push({ raw: eml({ sent: true, from: dovecot.user, to: address, at }), received });
    inbox.push({ raw: eml({ from: `Ada ${index} <${address}>`, at }), received });
  }
  dovecot.fill('INBOX', inbox);
  dovecot.fill('Sent', sent);
  return inbox.at(-NEWEST)!.received.getTime() - 1000;
}

async function makeVault(home: string, dovecot: Dovecot): Promise<string> {
  const vault = join(home, 'vault');
  writeFileSync(join(home, 'passphrase'), 'only for a benchmark');
  const owner = ['--vault', vault, '--passphrase-file', join(home, 'passphrase')];
  await succeed(['init', '--engine', ENGINE, '--key-file', join(home, 'key'), ...owner]);
  const server = ['--imap', dovecot.url, '--fingerprint', dovecot.certificate.fingerprint];
  const account = ['bench', '--address', dovecot.user, '--mode', 'draft-only', '--password-stdin'];
  server.push('--authserv', PRACTICE_SERVER);
  await succeed(['account', 'add', ...account, ...server, ...owner], { input: dovecot.password });
  return vault;
}

/** Of the service alone, at its largest so far. */
function peakMegabytes(vault: string): number {
  const status = readFileSync(`/proc/${readFileSync(pidFile(vault), 'utf8')}/status`, 'utf8');
  return Number(/VmHWM:\s*(\d+)/.exec(status)![1]) / 1024;
}

/** Timed from the start of the host's relay, which has to start the service. */
async function throughService(vault: string, dovecot: Dovecot, newestSince: number) {
  const began = performance.now();
  const { client } = await attachHost(vault);
  const call = async (name: string, input = {}) =>
    (await strictly(client)(name, input)).structuredContent;
  const countSince = async (time: number) => {
    const { groups } = await call('search', {
      since: timeOf(time),
      role: 'inbox',
      group_by: 'standing',
    });
    return groups.reduce((sum: number, { count }: { count: number }) => sum + count, 0);
  };
  const account = async () => (await call('overview')).accounts[0];

  await when(async () => (await countSince(newestSince)) >= NEWEST, 50);
  const newest = performance.now() - began;
  const reads: number[][] = READS.map(() => []);
  await when(async () => {
    let last;
    for (const [at, [name, input]] of READS.entries()) {
      await sleep(25);
      reads[at].push(await elapsed(async () => (last = await call(name, input))));
    }
    return last!.accounts[0].sync.state === 'caught_up';
  }, 0);
  const all = performance.now() - began;
  const megabytes = peakMegabytes(vault);
  const { messages } = await account();

  const arrivals = await dovecot.client('Sent', async (imap) => {
    const times: number[] = [];
    for (let more = 1; more <= 5; more++) {
      await sleep(1000);
      await imap.append('INBOX', eml());
      times.push(
        await elapsed(() => when(async () => (await account()).messages === messages + more, 10)),
      );
    }
    return times;
  });
  // Filing what may be a security notice would wait for the owner.
  const lists = { signs: 'list', without_signs: ['one_time_code', 'reset_link'], limit: 200 };
  const refs = (await call('search', lists)).messages
    .filter(({ category }: { category?: string }) => category !== 'security')
    .slice(0, 100)
    .map(({ ref }: { ref: string }) => ref);
  let changed = 0;
  const moving = await elapsed(
    async () => ({ changed } = await call('file', { refs, move: 'archive' })),
  );
  const move = changed === 100 ? moving : NaN;
  await client.close();
  await succeed(['stop', '--vault', vault]);
  return { messages, newest, all, megabytes, reads, arrival: quantile(arrivals, 0.5), move };
}

/** Each run dials and logs in anew. */
async function withNothingNew(folder: string): Promise<number> {
  const vault = openVault(folder);
  const time = await median(10, async () => {
    const servers = new MailServers(vault);
    await servers.sync(allAccounts(vault)[0], { depth: 'thorough' });
    servers.close();
  });
  vault.close();
  return time;
}

for (const count of sizes(10_000)) {
  const dovecot = await startDovecot();
  const home = mkdtempSync(join(tmpdir(), 'postern-bench-sync-'));
  try {
    const newestSince = fill(dovecot, count);
    const download = () =>
      dovecot.client('INBOX', (imap) =>
        imap.fetchAll('1:*', { source: true, size: true, internalDate: true }),
      );
    // The first lets Dovecot build its own index.
    await download();
    const floor = await elapsed(download);

    const vault = await makeVault(home, dovecot);
    const seen = await throughService(vault, dovecot, newestSince);
    const figures = {
      'newest 200 searchable, s': seen.newest / 1000,
      'all searchable, s': seen.all / 1000,
      'the service at its largest, MB': seen.megabytes,
      'downloading alone, s': floor / 1000,
      'all, as a multiple of downloading': seen.all / floor,
      'reads meanwhile': seen.reads.flat().length,
      'their median, ms': quantile(seen.reads.flat(), 0.5),
      'their 99th percentile, ms': quantile(seen.reads.flat(), 0.99),
      'that of the slowest kind, ms': Math.max(...seen.reads.map((kind) => quantile(kind, 0.99))),
      'the slowest of all, ms': Math.max(...seen.reads.flat()),
      'new mail visible, ms': seen.arrival,
      'move 100, ms': seen.move,
      'sync with nothing new, ms': await withNothingNew(vault),
      'the same as a command, ms': await median(5, () => succeed(['sync', '--vault', vault])),
      'a command that does nothing, ms': await median(5, () => succeed(['--version'])),
    };
    console.log(
      `${seen.messages} messages taken in, those in Sent among them, with the engine ${ENGINE}`,
    );
    console.table(
      Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, rounded(value)])),
    );
  } finally {
    await succeed(['stop', '--vault', join(home, 'vault')]);
    await dovecot.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
