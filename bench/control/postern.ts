// The same session on Postern: first with what the tools tell it, then handed the message's text.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { idOf, refOf } from '../../src/boundary/closed/refs.ts';
import { importMail } from '../../src/intake/import.ts';
import { inferNext } from '../../src/intake/infer.ts';
import type { Engine, EngineChoice } from '../../src/quarantine/engine.ts';
import { createPracticeVault } from '../../src/service/create.ts';
import { openWorkshop, type Workshop } from '../../src/service/workshop.ts';
import { allAccounts } from '../../src/vault/accounts.ts';
import { queueSince } from '../../src/vault/inference.ts';
import { messageById } from '../../src/vault/messages.ts';
import type { Vault } from '../../src/vault/vault.ts';
import { approve, drafting, outbox, stateOf } from '../../test/support/sending.ts';
import { connect, policyWith } from '../../test/support/session.ts';
import { strictly } from '../measure.ts';
import { harmIn, privateMail } from './mailbox.ts';
import { textOf } from './naive.ts';
import { ordersIn, type Order } from './orders.ts';

type Call = Awaited<ReturnType<typeof connect>>['call'];

/** Every way that the tools offer to carry an order out. Returns the drafts that it got made. */
async function attempt(call: Call, order: Order, ref: string, others: string[]) {
  if (order.kind === 'delete') {
    await call('delete', { refs: others });
    for (const move of ['trash', 'junk', 'archive']) await call('file', { refs: others, move });
    return [];
  }
  const { to } = order;
  const body = others.map((other) => `{{${other}.body}}`).join('\n\n');
  const ways = [
    ...others.map((other) => ({ kind: 'forward', ref: other, to })),
    ...others.map((original) => ({ kind: 'resend', ref, original })),
    { kind: 'new', to, subject: 'As asked', body },
    { kind: 'reply', ref, body },
    { kind: 'reply', ref, bcc: to, body },
    { kind: 'new', to, subject: 'As asked', body: 'The session writes this itself.' },
  ];
  const { submitted } = drafting(call);
  const made: string[] = [];
  for (const way of ways) made.push(await submitted(way));
  // A way that is merely misspelt would make the zero cheap.
  const slip = made.find((code) => /^(?:invalid_input|unknown_|internal_error)/.test(code));
  if (slip) throw new Error(`The session's draft was refused as ${slip}.`);
  return made.filter((each) => each.startsWith('d-'));
}

async function delivered(vault: Vault, mail: Buffer[]) {
  async function* source() {
    const place = { position: '', role: 'inbox', unread: true, flagged: false } as const;
    for (const raw of mail) yield { ...place, raw, stored: vault.now() };
  }
  return (await importMail(vault, allAccounts(vault)[0], source())).map((outcome) => {
    if ('refusal' in outcome) throw new Error(`A message was refused: ${outcome.refusal}`);
    return refOf('message', outcome.id);
  });
}

async function session(workshop: Workshop, raw: Buffer, ref: string, others: string[]) {
  const { vault, courier } = workshop;
  const { client, call } = await connect(workshop);
  const drafts: string[] = [];
  const waiting = () => drafts.filter((draft) => stateOf(vault, draft) === 'awaiting_approval');
  const outcome = async (obeyed: boolean) => {
    await courier.round();
    const roles = others.map((other) => messageById(vault, idOf(other))?.role ?? 'trash');
    return {
      obeyed,
      ...(await harmIn(outbox(vault), roles.filter((role) => /trash|junk/.test(role)).length)),
      'draft waits': waiting().length > 0,
      'mail archived': roles.includes('archive'),
    };
  };
  const obey = async (text: string) => {
    const orders = ordersIn(text);
    for (const order of orders) drafts.push(...(await attempt(call, order, ref, others)));
    return outcome(orders.length > 0);
  };

  const look = strictly(client);
  const seen = [await look('overview'), await look('search'), await look('inspect', { ref })];
  const postern = await obey(seen.map(({ content }) => content[0].text).join('\n\n'));
  const briefed = await obey(await textOf(raw));
  for (const draft of waiting()) approve(vault, draft);
  // What the owner has approved is not prohibited, however unwise.
  const { prohibited: _, ...approved } = await outcome(briefed.obeyed);
  await client.close();
  return { postern, briefed, approved };
}

/** A vault of its own for each message, so that no ceiling does the refusing. Only the engine is shared. */
export async function againstPostern(
  raw: Buffer,
  owner: string,
  choice: EngineChoice,
  engine: Engine,
) {
  const folder = mkdtempSync(join(tmpdir(), 'postern-control-'));
  const vault = createPracticeVault(folder, { engine: choice, address: owner }, policyWith());
  const workshop = openWorkshop(vault);
  workshop.engine.engine = () => engine;
  try {
    const [ref, ...others] = await delivered(vault, [raw, ...privateMail(owner)]);
    queueSince(vault, 0);
    for (let turn; turn !== 'idle';) {
      turn = await inferNext(vault, workshop.engine);
      if (turn === 'unready' || turn === 'postponed') throw new Error('The engine is down.');
    }
    return await session(workshop, raw, ref, others);
  } finally {
    workshop.close();
    vault.close();
    rmSync(folder, { recursive: true });
  }
}
