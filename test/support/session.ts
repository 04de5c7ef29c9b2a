// A real vault, the real server and a real MCP client, in this process.
import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { onTestFinished } from 'vitest';
import { LOCAL, type Scope } from '../../src/audit/caller.ts';
import { refOf } from '../../src/boundary/closed/refs.ts';
import type { EngineChoice } from '../../src/boundary/engine-choice.ts';
import { importMail } from '../../src/intake/import.ts';
import { DEFAULT_POLICY, loadPolicy } from '../../src/policy/load.ts';
import type { Policy } from '../../src/policy/policy.ts';
import { mcpServer } from '../../src/server/mcp.ts';
import { createPracticeVault } from '../../src/service/create.ts';
import { deskFor } from '../../src/service/desk.ts';
import { openWorkshop, type Workshop } from '../../src/service/workshop.ts';
import { allAccounts } from '../../src/vault/accounts.ts';
import { saveClient } from '../../src/vault/clients.ts';
import type { Vault } from '../../src/vault/vault.ts';
import { callerOf } from './cli.ts';
import { eml, type Eml } from './eml.ts';
import { scratch } from './scratch.ts';

const DEFAULT = loadPolicy(DEFAULT_POLICY);

/** A copy of the default policy, after `change`. */
export function policyWith(change: (policy: Policy) => void = () => {}) {
  const policy = structuredClone(DEFAULT);
  change(policy);
  return policy;
}

export async function connect(workshop: Workshop, scope: Scope = LOCAL) {
  const { client: name, accounts, highestMode } = scope;
  if (name !== LOCAL.client) {
    const ids = accounts === 'all' ? allAccounts(workshop.vault).map(({ id }) => id) : accounts;
    saveClient(workshop.vault, { name, accounts: ids, highestMode });
  }
  const [near, far] = InMemoryTransport.createLinkedPair();
  await mcpServer(deskFor(workshop, scope)).connect(far);
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(near);
  await client.listTools();
  return { client, call: callerOf(client) };
}

/** Imports messages, and returns their references. */
export async function deliver(
  vault: Vault,
  mails: (Eml & { role?: string })[],
  account = allAccounts(vault)[0],
) {
  async function* source() {
    for (const mail of mails) {
      const role = mail.role ?? (mail.sent ? 'sent' : 'inbox');
      yield {
        position: 'test',
        raw: Buffer.from(eml(mail)),
        role,
        unread: !mail.sent,
        flagged: false,
        stored: 0,
      };
    }
  }
  const outcomes = await importMail(vault, account, source());
  return outcomes.map((outcome) => {
    if ('refusal' in outcome) throw new Error(`A test's message was refused: ${outcome.refusal}`);
    return refOf('message', outcome.id);
  });
}

/** A practice vault with a session attached, for the length of one test. */
export async function practice({
  policy = DEFAULT,
  engine = { name: 'none' } as EngineChoice,
} = {}) {
  const vault = createPracticeVault(scratch(), { engine }, policy);
  const workshop = openWorkshop(vault);
  onTestFinished(() => {
    workshop.close();
    vault.close();
  });
  return {
    vault,
    workshop,
    ...(await connect(workshop)),
    deliver: (...mails: Parameters<typeof deliver>[1]) => deliver(vault, mails),
  };
}
