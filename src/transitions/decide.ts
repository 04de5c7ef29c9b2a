// The one decision. It is pure: the same policy, snapshot and request always give the same answer.
import type { AskReason, RefusalCode } from '../boundary/closed/refusals.ts';
import { GATE_NAMES, mayTake, type Effect, type GateName } from '../policy/machine.ts';
import type { Policy } from '../policy/policy.ts';
import type { Case, Objection } from './gate.ts';
import { GATES } from './gates.ts';
import type { Request, Snapshot } from './snapshot.ts';

export type Decision =
  | { readonly verdict: 'allow'; readonly to: string; readonly effect?: Effect }
  | { readonly verdict: 'ask'; readonly to: string; readonly reasons: readonly AskReason[] }
  | { readonly verdict: 'refuse'; readonly gate: GateName; readonly code: RefusalCode };

const unspent = new WeakSet<Decision>();

export function decide(policy: Policy, snapshot: Snapshot, request: Request): Decision {
  const machine = policy.machines[request.machine];
  if (!machine) return { verdict: 'refuse', gate: 'machine', code: 'no_such_transition' };
  const transition = machine.transitions.find(
    (each) =>
      each.event === request.event &&
      each.from.includes(snapshot.state) &&
      mayTake(request.by, each),
  );
  // Scope goes first even when there is no transition, so that a refusal confirms no reference.
  const guards: GateName[] = ['machine', ...(transition?.guards ?? ['scope' as const])];
  // Withdrawing lists no mode gate, so that it works in any account. A reader meets it all the same.
  if (snapshot.reader) guards.push('mode');

  const reasons: AskReason[] = [];
  for (const gate of GATE_NAMES.filter((name) => guards.includes(name))) {
    const objection = consult(gate, { policy, machine, transition, snapshot, reasons });
    if (objection && 'refuse' in objection)
      return { verdict: 'refuse', gate, code: objection.refuse };
    if (objection) reasons.push(objection.ask);
  }

  if (transition && reasons.length === 0) {
    const { to, effect } = transition;
    const decision: Decision = Object.freeze({ verdict: 'allow', to, ...(effect && { effect }) });
    unspent.add(decision);
    return decision;
  }
  return transition?.or_wait_in
    ? { verdict: 'ask', to: transition.or_wait_in, reasons }
    : { verdict: 'refuse', gate: 'approval', code: 'no_such_transition' };
}

function consult(gate: GateName, at: Case): Objection | undefined {
  try {
    return GATES[gate](at);
  } catch {
    return { refuse: 'rule_failed' };
  }
}

/** A decision is the permit for its effect, once. Code that causes an effect calls this first. */
export function spend(permit: Decision, effect: Effect): void {
  if (permit.verdict !== 'allow' || permit.effect !== effect || !unspent.delete(permit)) {
    throw new Error('An effect needs an unspent permit from decide');
  }
}

/** The events that a session could raise from this state. The gates may still refuse them. */
export const eventsOpen = (policy: Policy, machine: string, state: string): string[] =>
  (policy.machines[machine]?.transitions ?? [])
    .filter(({ by, from }) => by === 'session' && from.includes(state))
    .map(({ event }) => event);
