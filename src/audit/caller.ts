// Who is acting, on which accounts and under which policy. It is read afresh for every call.
import { MINUTE } from '../boundary/closed/durations.ts';
import type { Mode } from '../boundary/closed/facts.ts';
import { isWider } from '../boundary/closed/modes.ts';
import type { Actor } from '../policy/machine.ts';
import type { Policy } from '../policy/policy.ts';
import { allAccounts, type Account } from '../vault/accounts.ts';
import { clientNamed } from '../vault/clients.ts';
import { messageById, type MessageRow } from '../vault/messages.ts';
import { accountOf } from '../vault/mint.ts';
import { continueRun } from '../vault/runs.ts';
import type { Vault } from '../vault/vault.ts';
import { policyInForce } from './in-force.ts';

/** What a connection may reach. It comes from how the client connected, never from what it says. */
export interface Scope {
  readonly client: string;
  readonly accounts: readonly number[] | 'all';
  readonly highestMode: Mode;
}

export interface Caller {
  readonly vault: Vault;
  readonly policy: Policy;
  readonly by: Actor;
  readonly client: string;
  readonly run: number;
  readonly highestMode: Mode;
  /** Each with its mode capped by `highestMode`. */
  readonly accounts: readonly Account[];
}

/** Every host on the local socket is one client, so attaching again under a new name gains nothing. */
export const LOCAL: Scope = { client: 'local', accounts: 'all', highestMode: 'send' };

export const OWNER: Scope = { ...LOCAL, client: 'owner' };

export const INTAKE: Scope = { ...LOCAL, client: 'intake' };

/** What a client may reach now. One that was revoked reaches nothing. */
export function scopeOf(vault: Vault, client: string): Scope {
  if (client === LOCAL.client || client === OWNER.client) return { ...LOCAL, client };
  const { accounts = [], highestMode = 'read-only' } = clientNamed(vault, client) ?? {};
  return { client, accounts, highestMode };
}

export const sessionCaller = (vault: Vault, scope: Scope): Caller =>
  callerOf(vault, 'session', scope);

export const ownerCaller = (vault: Vault): Caller => callerOf(vault, 'owner', OWNER);

/** Postern itself, carrying on with what a run began, as far as that client may still go. */
export const posternCaller = (vault: Vault, begun: { client: string; run: number }): Caller =>
  callerOf(vault, 'postern', scopeOf(vault, begun.client), begun.run);

/** Postern itself, acting on mail as it comes in. */
export const intakeCaller = (vault: Vault): Caller => callerOf(vault, 'postern', INTAKE);

function callerOf(vault: Vault, by: Actor, scope: Scope, run?: number): Caller {
  const { policy } = policyInForce(vault);
  const capped = (mode: Mode) => (isWider(mode, scope.highestMode) ? scope.highestMode : mode);
  return {
    vault,
    policy,
    by,
    client: scope.client,
    highestMode: scope.highestMode,
    run: run ?? continueRun(vault, scope.client, policy.workflow.run_idle_minutes * MINUTE),
    accounts: allAccounts(vault)
      .filter(({ id }) => scope.accounts === 'all' || scope.accounts.includes(id))
      .map((account) => ({ ...account, mode: capped(account.mode) })),
  };
}

export const accountIds = ({ accounts }: Caller): number[] => accounts.map(({ id }) => id);

export const holdsAccounts = (caller: Caller, accounts: readonly number[]): boolean =>
  accounts.every((id) => accountIds(caller).includes(id));

/** Whether a reference's number was minted for one of the caller's accounts. */
export const inScope = (caller: Caller, id: number): boolean =>
  holdsAccounts(caller, [accountOf(id)]);

export const messageInScope = (caller: Caller, id: number): MessageRow | undefined =>
  inScope(caller, id) ? messageById(caller.vault, id) : undefined;
