// Erases Postern's own copies. It never touches a mailbox, and no tool reaches it.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { recordCommand } from '../../audit/command.ts';
import { policyInForce } from '../../audit/in-force.ts';
import { PENDING } from '../../boundary/closed/drafts.ts';
import { DAY } from '../../boundary/closed/durations.ts';
import { refOf } from '../../boundary/closed/refs.ts';
import { allAccounts } from '../../vault/accounts.ts';
import { draftsIn } from '../../vault/drafts.ts';
import {
  correspondentsIn,
  deleteText,
  disownRemoved,
  rewriteDue,
  type Erasure,
} from '../../vault/erasure.ts';
import { updateStanding } from '../../vault/parties.ts';
import { mailBefore, sessionTextBefore, vouchedTime } from '../../vault/retention.ts';
import { refuseIfAnothers } from '../../vault/presence.ts';
import { rewriteVault } from '../../vault/rewrite.ts';
import { withTwins } from '../../vault/traces.ts';
import type { Vault } from '../../vault/vault.ts';
import { recover } from '../sending/carry-out.ts';
import { trySendingLock } from '../sending/courier.ts';
import { voidDraft } from '../sending/raise.ts';

/** Plans again under the write lock, so that nothing slips in between. Follow it with `relateStale`. */
export async function erase<Planned extends Erasure>(
  vault: Vault,
  command: 'erase' | 'retention',
  plan: () => Planned,
): Promise<Planned> {
  refuseIfAnothers(vault.folder);
  let unlock = trySendingLock(vault);
  for (; !unlock; unlock = trySendingLock(vault)) await sleep(25);
  try {
    recover(vault);
    const erasure = vault.durably(() => carryOut(vault, command, plan()));
    finishErasing(vault);
    return erasure;
  } finally {
    unlock();
  }
}

function carryOut<Planned extends Erasure>(vault: Vault, command: string, erasure: Planned) {
  const { messages, drafts, pages, entries, addresses } = erasure;
  for (const draft of draftsIn(vault, PENDING))
    if (drafts.includes(draft.id)) voidDraft(vault, draft, 'revoked');
  const writtenTo = correspondentsIn(vault, messages);
  if (erasure.ofRemoved) disownRemoved(vault);
  deleteText(vault, erasure);
  for (const account of allAccounts(vault))
    for (const address of writtenTo) updateStanding(vault, account, address);
  const refs = drafts.map((id) => refOf('draft', id));
  recordCommand(vault, command, {
    messages: messages.map((id) => refOf('message', id)),
    drafts: refs,
    pages: pages.length,
    texts: entries.length,
    parties: addresses.length,
  });
  // Last, because a folder does not roll back. Only a practice vault has an outbox.
  for (const ref of refs) rmSync(join(vault.folder, 'outbox', `${ref}.eml`), { force: true });
  return erasure;
}

/** Takes what was deleted out of the files, unless that has been done. */
export function finishErasing(vault: Vault): void {
  if (rewriteDue.read(vault)) rewriteVault(vault, (copy) => rewriteDue.write(copy, false));
}

/** What the policy's `retention` no longer keeps. */
function outlived(vault: Vault): Erasure {
  const { mail_days, session_text_days } = policyInForce(vault).policy.workflow.retention;
  // By whole days, so that the vault is rewritten once a day at most.
  const cutOff = (days: number | 'forever') =>
    days === 'forever' ? 0 : (Math.floor(vouchedTime(vault) / DAY) - days) * DAY;
  const { messages, drafts } = mailBefore(vault, cutOff(mail_days));
  return {
    messages: withTwins(vault, messages),
    drafts,
    ...sessionTextBefore(vault, cutOff(session_text_days)),
    addresses: [],
  };
}

/** True if it erased anything. Then follow it with `relateStale`. */
export async function applyRetention(vault: Vault): Promise<boolean> {
  finishErasing(vault);
  const periods = Object.values(policyInForce(vault).policy.workflow.retention);
  if (periods.every((days) => days === 'forever')) return false;
  if (Object.values(outlived(vault)).flat().length === 0) return false;
  await erase(vault, 'retention', () => outlived(vault));
  return true;
}
