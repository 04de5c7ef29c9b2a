import type { Attention } from '../boundary/closed/escalation.ts';
import type { Clearance, Disclosure, Flaw, Origin } from '../boundary/closed/drafts.ts';
import type { Mode, Standing } from '../boundary/closed/facts.ts';
import type { GrantFacts, GrantUse } from '../boundary/closed/mandate.ts';
import type { Actor } from '../policy/machine.ts';
import type { CeilingName } from '../policy/workflow.ts';

export interface Request {
  readonly machine: string;
  readonly event: string;
  readonly by: Actor;
}

/** All that a decision depends on besides the policy. It is closed, and the log keeps it whole. */
export interface Snapshot {
  readonly state: string;
  /** Every reference in the request lies in the caller's accounts. */
  readonly inScope: boolean;
  /** The mode of each account that it touches, capped by the caller's own. */
  readonly modes: readonly Mode[];
  /** A session whose client may only read is asking. Otherwise it is absent. */
  readonly reader?: true;
  /** How many things wait for the owner already. */
  readonly waiting: number;
  readonly attention?: Attention;
  readonly spending?: {
    readonly ceiling: CeilingName;
    readonly wanted: number;
    readonly inRun: number;
    readonly inDay: number;
  };
  readonly filing?: {
    readonly messages: number;
    readonly place: string | null;
    readonly labels: readonly string[];
    readonly hidesSecurityNotice: boolean;
  };
  readonly draft?: DraftSnapshot;
}

export interface RecipientFacts {
  readonly origin: Origin;
  readonly standing: Standing;
  readonly listedDomain: boolean;
  readonly discloses: Disclosure;
}

/** Before a draft is composed, it has only its recipients. */
export interface DraftSnapshot {
  readonly recipients: readonly RecipientFacts[];
  readonly flaw?: Flaw;
  /** It is from or for an alias that the owner has removed since. */
  readonly lostAlias?: boolean;
  readonly grant?: { readonly facts: GrantFacts; readonly use: GrantUse };
  /** The other party has written since it was drafted. */
  readonly stale?: boolean;
  /** Another draft has carried out the same intent, or this one lies in Sent. */
  readonly repeated?: boolean;
  /** What was cleared, beside the digest and policy version now, and the latest that it may be. */
  readonly binding?: {
    readonly clearance: Clearance | null;
    readonly digest: string;
    readonly policy: number;
    readonly now: number;
  };
}
