import { renewAccess } from '../../actions/accounts.ts';
import { revokeCredential, rotateLogKey, rotateVaultKey } from '../../actions/keys.ts';
import type { Connection, Purpose } from '../../boundary/connection.ts';
import type { Account } from '../../vault/accounts.ts';
import { snapshotsIn } from '../../vault/copies.ts';
import { hasCredential } from '../../vault/credentials.ts';
import { signingKey } from '../../vault/signing-key.ts';
import type { Vault } from '../../vault/vault.ts';
import { listKeys, type ListedKey } from '../../views/keys.ts';
import { tryAccess } from '../account/access.ts';
import { connectedAccount } from '../account/named.ts';
import type { LoginOptions } from '../account/plan.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { counted, nextCommand, report, say, table } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';
import { revoke as revokeClient, rotate as rotateClient } from './client.ts';
import { revokeKey, rotateKey } from './engine.ts';

type Kind = ListedKey['kind'];

export const list = (options: Options): Promise<void> =>
  withVault(options, (vault) => {
    const keys = listKeys(vault);
    const rows = keys.map(({ kind, name, kept, days }) => [
      [kind, name].join(' '),
      kept,
      days === null ? 'unknown' : counted(days, 'day'),
    ]);
    report(options, { keys }, table([['Key', 'Kept', 'Age'], ...rows]));
  });

function named(kind: Kind, name: string | undefined): string {
  if (name !== undefined) return name;
  const whose = kind === 'client' ? 'client' : 'account';
  throw usage(`Which ${whose}?`, `Add its name, as "postern keys list" shows it.`);
}

export function rotate(options: LoginOptions, kind: Kind, name?: string): Promise<void> {
  if (kind === 'model') return rotateKey(options);
  if (kind === 'client') return rotateClient(options, named(kind, name));
  return withVault(options, async (vault) => {
    if (kind === 'read' || kind === 'send')
      return rotateCredential(vault, options, kind, named(kind, name));
    const snapshots = snapshotsIn(vault.folder).length;
    if (kind === 'vault') {
      rotateVaultKey(vault);
      say('The vault has a new key, and the old one opens nothing in its folder.');
      say(
        'It still opens any copy of vault.db that was made before. If one may be in other hands, rotate the other keys too.',
      );
    } else {
      rotateLogKey(vault);
      say(`The log is now signed by ${signingKey(vault).public}`);
      say(
        'Give that to your auditor. The old key has signed its handover, and signs nothing more.',
      );
    }
    if (snapshots > 0) say(`Removed ${counted(snapshots, 'snapshot')} from before an upgrade.`);
  });
}

async function rotateCredential(
  vault: Vault,
  options: LoginOptions,
  purpose: Purpose,
  name: string,
) {
  const { account, connection } = connectedAccount(vault, name);
  await confirmOwner(vault, options);
  const { credentials } = await tryAccess(name, connection, [purpose], options);
  // Only the one that was tried: the other may be a password of its own.
  renewAccess(vault, account, { connection, credentials: { [purpose]: credentials[purpose] } });
  say(`The new credential to ${purpose} works, and Postern has dropped the old one.`);
  sayWhatRemains(vault, options, account, connection, purpose);
}

export function revoke(options: Options, kind: Kind, name?: string): Promise<void> {
  if (kind === 'model') return revokeKey(options);
  if (kind === 'client') return revokeClient(options, named(kind, name));
  if (kind !== 'read' && kind !== 'send')
    throw usage(`Postern cannot work without a ${kind} key.`, `Run "postern keys rotate ${kind}".`);
  return withVault(options, async (vault) => {
    const { account, connection } = connectedAccount(vault, named(kind, name));
    await revokeCredential(vault, account, kind);
    say(`Postern has dropped the credential to ${kind} for ${account.name}.`);
    sayWhatRemains(vault, options, account, connection, kind);
  });
}

function sayWhatRemains(
  vault: Vault,
  options: Options,
  { id, name }: Account,
  { login, imap, smtp }: Connection,
  purpose: Purpose,
): void {
  const host = (purpose === 'send' && smtp ? smtp : imap).host;
  const what = login.kind === 'password' ? 'password' : 'OAuth grant';
  say(`Only the provider can make it useless: revoke the old ${what} for ${host} there.`);
  const other = purpose === 'read' ? 'send' : 'read';
  if (hasCredential(vault, id, other))
    say(
      `If the same one is used to ${other}, first run "${nextCommand(options, 'keys', 'rotate', other, name)}".`,
    );
}
