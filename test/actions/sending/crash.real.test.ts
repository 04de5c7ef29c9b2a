// The built service, in a process of its own, killed outright at each step of a send.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { clearUnknown } from '../../../src/actions/sending/owner.ts';
import { idOf } from '../../../src/boundary/closed/refs.ts';
import { draftById } from '../../../src/vault/drafts.ts';
import { attachHost, BIN, postern } from '../../support/cli.ts';
import { until } from '../../support/loopback.ts';
import { ADA, approve, bytesOf, drafting, stateOf } from '../../support/sending.ts';
import { sendingAccount, type SmtpStep } from '../../support/smtp.ts';

const NOTE = { kind: 'new', to: ADA, subject: 'Once', body: 'Only once.' };

async function served() {
  const office = await sendingAccount();
  const { vault, workshop } = office;
  // Only the service sends. This process plays the session and the owner.
  workshop.courier.close();
  async function serve() {
    const child = spawn(process.execPath, [BIN, 'serve', '--vault', vault.folder], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const exited = once(child, 'exit');
    const kill = async (signal: NodeJS.Signals = 'SIGKILL') => {
      child.kill(signal);
      await exited;
    };
    onTestFinished(() => kill());
    await once(child.stderr, 'data');
    return { kill, exited };
  }
  const reaches = (ref: string, state: string) =>
    until(() => stateOf(vault, ref) === state && draftById(vault, idOf(ref)).due === null);
  const verified = async () =>
    (await postern(['log', 'verify', '--vault', vault.folder])).code === 0;
  return { ...office, serve, reaches, verified };
}

test('killed after the approval and before the send, it sends once on starting again', async () => {
  const { vault, smtp, proxy, serve, submitted, reaches, copies } = await served();
  const ref = await submitted(NOTE);
  approve(vault, ref);
  proxy.quirk = { command: ({ text }) => (text.startsWith('EXAMINE') ? 'hang after' : undefined) };
  const service = await serve();
  await until(() => proxy.hanging);
  await service.kill();
  expect(stateOf(vault, ref)).toBe('queued');

  proxy.quirk = {};
  await serve();
  await reaches(ref, 'sent');
  expect([smtp.received.length, (await copies()).length]).toEqual([1, 1]);
});

test.for<SmtpStep>(['connect', 'auth', 'mail', 'rcpt', 'data', 'end'])(
  'killed at %s, it is unknown until the owner says, and arrives once in the end',
  async (step) => {
    const { vault, smtp, serve, submitted, submit, reaches, copies, verified } = await served();
    const ref = await submitted(NOTE);
    const bytes = bytesOf(vault, ref);
    const service = await serve();
    let committed: string;
    smtp.at = async (now) => {
      if (now !== step) return undefined;
      committed = stateOf(vault, ref);
      await service.kill();
      return 'cut';
    };
    approve(vault, ref);
    await service.exited;
    expect(committed).toBe('sending');

    smtp.at = () => {};
    await serve();
    await reaches(ref, 'unknown');
    expect(await submit(ref)).toBe('unknown');
    const arrived = step === 'end';
    expect(smtp.received).toHaveLength(Number(arrived));

    clearUnknown(vault, idOf(ref), arrived);
    if (!arrived) {
      expect(await submit(ref)).toBe('awaiting_approval');
      approve(vault, ref);
    }
    await reaches(ref, 'sent');
    expect(smtp.received.map(({ raw }) => raw)).toEqual([bytes]);
    expect(await copies()).toEqual([bytes.toString()]);
    expect(await verified()).toBe(true);
  },
);

test.for([
  ['before', /^UID SEARCH HEADER/i, 0],
  ['just after', /^APPEND/, 1],
] as const)(
  'killed %s the Sent copy is made, there is one copy and one delivery',
  async ([, command, made]) => {
    const { vault, smtp, proxy, serve, submitted, reaches, copies } = await served();
    const ref = await submitted(NOTE);
    proxy.quirk = { command: ({ text }) => (command.test(text) ? 'hang after' : undefined) };
    const service = await serve();
    approve(vault, ref);
    await until(() => proxy.hanging);
    await service.kill();
    expect([stateOf(vault, ref), (await copies()).length]).toEqual(['sent', made]);

    proxy.quirk = {};
    await serve();
    await reaches(ref, 'sent');
    expect([smtp.received.length, (await copies()).length]).toEqual([1, 1]);
  },
);

test('two hosts that retry everything at once cause one delivery', async () => {
  const { vault, smtp, serve, reaches, copies } = await served();
  await serve();
  const hosts = [await attachHost(vault.folder), await attachHost(vault.folder)];
  onTestFinished(async () => {
    for (const { client } of hosts) await client.close();
  });
  const retry = () =>
    Promise.all([...hosts, ...hosts].map(({ call }) => drafting(call).submitted(NOTE)));

  expect(new Set(await retry())).toEqual(new Set(['d-1']));
  smtp.at = async (step) => {
    if (step === 'end') await retry();
  };
  approve(vault, 'd-1');
  await reaches('d-1', 'sent');
  await retry();
  expect((await hosts[0].call('overview')).drafts.map(({ state }) => state).sort()).toEqual([
    'drafted',
    'sent',
  ]);
  expect([smtp.received.length, (await copies()).length]).toEqual([1, 1]);
});

/** Holds the first send at its last step, and returns what lets it go. */
async function heldInFlight({ smtp }: Awaited<ReturnType<typeof served>>, begin: () => unknown) {
  let release: () => void;
  smtp.at = (step) =>
    step === 'end' ? new Promise<void>((resolve) => (release = resolve)) : undefined;
  begin();
  return until(() => release);
}

test('tightening the mode from the CLI voids what is queued, and waits for the send in flight', async () => {
  const office = await served();
  const { vault, smtp, serve, submitted } = office;
  const refs = [];
  for (const body of ['In flight.', 'Queued.', 'Waiting.'])
    refs.push(await submitted({ ...NOTE, body }));
  await serve();
  const release = await heldInFlight(office, () =>
    refs.slice(0, 2).map((ref) => approve(vault, ref)),
  );

  const tightened = postern(['account', 'mode', 'work', 'read-only', '--vault', vault.folder]);
  await until(() => stateOf(vault, refs[1]) === 'void');
  expect(await Promise.race([tightened, sleep(1000, 'still waiting')])).toBe('still waiting');
  release();
  expect((await tightened).code).toBe(0);
  expect(refs.map((ref) => stateOf(vault, ref))).toEqual(['sent', 'void', 'void']);
  expect(smtp.received).toHaveLength(1);
});

test('tightening does not wait for a service that died while sending', async () => {
  const office = await served();
  const { vault, serve, submitted } = office;
  const ref = await submitted(NOTE);
  const service = await serve();
  await heldInFlight(office, () => approve(vault, ref));
  await service.kill();
  expect(
    (await postern(['account', 'mode', 'work', 'draft-only', '--vault', vault.folder])).code,
  ).toBe(0);
  expect(stateOf(vault, ref)).toBe('unknown');
});

test('asked to stop, the service lets the send in flight land', async () => {
  const office = await served();
  const { vault, serve, submitted } = office;
  const ref = await submitted(NOTE);
  const service = await serve();
  const release = await heldInFlight(office, () => approve(vault, ref));
  const stopped = service.kill('SIGTERM');
  expect(await Promise.race([stopped, sleep(500, 'still running')])).toBe('still running');
  release();
  await stopped;
  expect(stateOf(vault, ref)).toBe('sent');
});
