// Kills the service, and operator commands beside it, at random moments while a session works.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/client';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import * as fc from 'fast-check';
import { approveDraft } from '../../src/actions/sending/owner.ts';
import { verifyVault } from '../../src/audit/checkpoints.ts';
import { latestEntries } from '../../src/audit/read.ts';
import { addContact } from '../../src/intake/contacts.ts';
import { DEFAULT_POLICY, loadPolicy } from '../../src/policy/load.ts';
import { createPracticeVault } from '../../src/service/create.ts';
import { knock } from '../../src/service/greeting.ts';
import { socketPath } from '../../src/service/paths.ts';
import { parcelOf } from '../../src/vault/draft-contents.ts';
import { draftsIn } from '../../src/vault/drafts.ts';
import { openVault } from '../../src/vault/open.ts';
import type { Vault } from '../../src/vault/vault.ts';
import { BIN, callerOf, postern } from './cli.ts';
import { eml } from './eml.ts';
import { until } from './loopback.ts';

/** What is wrong with a vault: nothing, if it is whole and each effect has its entry. */
export function faultsIn(vault: Vault): string[] {
  vault.checkWhole();
  const verdict = verifyVault(vault);
  const entries = latestEntries(vault, { limit: -1 }) as { kind: string; data: any }[];
  const logged = (kind: string, effect: string) =>
    entries
      .filter(
        (entry) => entry.kind === kind && (entry.data.decision ?? entry.data).effect === effect,
      )
      .map(({ data }) => data);
  const begun = logged('decision', 'send').map(({ ref }) => ref);
  const ended = new Set(logged('effect', 'send').map(({ ref }) => ref));
  const filed = new Set(logged('effect', 'file').flatMap(({ messages }) => messages));
  const outbox = join(vault.folder, 'outbox');
  const delivered = (existsSync(outbox) ? readdirSync(outbox) : []).map((name) =>
    name.slice(0, -4),
  );
  const sent = draftsIn(vault, ['sent']).map(({ id }) => `d-${id}`);
  const flagged = vault.column<string>("SELECT 'm-' || id FROM messages WHERE flagged");
  return [
    ...(verdict.ok ? [] : [`the log is ${verdict.breach} at ${verdict.seq}`]),
    ...delivered.filter((ref) => !begun.includes(ref)).map((ref) => `${ref} went with no entry`),
    ...begun.filter((ref, at) => begun.indexOf(ref) !== at).map((ref) => `${ref} went twice`),
    ...sent
      .filter((ref) => !ended.has(ref) || !delivered.includes(ref))
      .map((ref) => `${ref} is not truly sent`),
    ...flagged.filter((ref) => !filed.has(ref)).map((ref) => `${ref} was filed with no entry`),
  ];
}

function mailFolder(home: string, round: number) {
  const folder = join(home, `mail-${round}`);
  mkdirSync(folder);
  for (let n = 0; n < 20; n++)
    writeFileSync(join(folder, `${n}.eml`), eml({ subject: `Round ${round} note ${n}` }));
  return folder;
}

async function loadedVault(home: string) {
  const policy = loadPolicy(DEFAULT_POLICY);
  for (const ceiling of Object.values(policy.workflow.ceilings))
    Object.assign(ceiling, { per_run: 1e6, per_day: 1e6 });
  policy.workflow.approvals.queue = 1e6;
  const vault = createPracticeVault(join(home, 'vault'), { engine: { name: 'none' } }, policy);
  addContact(vault, { name: 'lawyer', address: 'ruth@law.example' });
  vault.close();
  await postern(['import', mailFolder(home, -1), '--vault', vault.folder]);
  return vault.folder;
}

async function attach(folder: string) {
  const socket = await until(async () => (await knock(socketPath(folder), 30_000)).socket);
  const client = new Client({ name: 'load', version: '1' });
  const connected = client.connect(new StdioServerTransport(socket, socket));
  socket.on('close', () => void client.close()).resume();
  await connected;
  return callerOf(client);
}

async function work(call, vault: Vault, round: number) {
  for (let turn = 0; ; turn++) {
    const note = { kind: 'new', to: 'lawyer', subject: 'Note', body: `${round} ${turn}` };
    const { drafts } = await call('draft', { drafts: [note] });
    for (const { id } of draftsIn(vault, ['awaiting_approval']))
      approveDraft(vault, id, parcelOf(vault, id).digest);
    // Now only the service has the vault open, and the next to open it has to recover its journal.
    if (turn % 2 === 0) vault.letGo();
    await call('submit', { refs: drafts[0].ref });
    const { messages } = await call('search', { role: 'inbox', limit: 5 });
    await call('file', { refs: messages.map(({ ref }) => ref), flagged: !messages[0].flagged });
  }
}

/** Each round kills the service. Every `commandEvery`th also kills a command that runs beside it. */
export async function killRounds(home: string, { rounds, seed, commandEvery = 5 }) {
  const folder = await loadedVault(home);
  const start = (...args: string[]) => {
    const child = spawn(process.execPath, [BIN, ...args, '--vault', folder], { stdio: 'ignore' });
    return { child, exited: once(child, 'exit') };
  };
  const commands = (round: number) => [
    () => start('keys', 'rotate', 'vault'),
    () => start('import', mailFolder(home, round)),
    () => start('keys', 'rotate', 'log'),
    () => start('backup', join(home, `backup-${round}`)),
  ];
  const delays = await fc.sample(fc.noBias(fc.integer({ min: 20, max: 300 })), {
    seed,
    numRuns: rounds,
  });
  const tally = { service: 0, commands: 0, faults: [] as string[] };
  for (const [round, delay] of delays.entries()) {
    const service = start('serve');
    const running = [service];
    const owner = openVault(folder);
    try {
      const call = await attach(folder);
      const working = work(call, owner, round).catch((error) => {
        if (!service.child.killed) tally.faults.push(`round ${round}: ${error}`);
      });
      if (round % commandEvery === 0) running.push(commands(round)[(round / commandEvery) % 4]());
      await sleep(delay * (running.length > 1 ? 5 : 1));
      owner.letGo();
      for (const { child } of running) child.kill('SIGKILL');
      await working;
    } finally {
      for (const { child } of running) child.kill('SIGKILL');
      owner.close();
    }
    const [ofService, ofCommand] = await Promise.all(running.map(({ exited }) => exited));
    tally.service += Number(ofService[1] === 'SIGKILL');
    tally.commands += Number(ofCommand?.[1] === 'SIGKILL');
    if (ofService[0] || ofCommand?.[0]) tally.faults.push(`round ${round}: a process failed`);
    const vault = openVault(folder);
    tally.faults.push(...faultsIn(vault).map((fault) => `round ${round}: ${fault}`));
    vault.close();
  }
  const vault = openVault(folder);
  const totals = {
    sent: draftsIn(vault, ['sent']).length,
    unknown: draftsIn(vault, ['unknown', 'sending']).length,
    filings: vault.column('SELECT id FROM filings').length,
    entries: vault.column('SELECT seq FROM log').length,
  };
  vault.close();
  return { ...tally, ...totals };
}
