// Each account's two credentials and the language model's API key. They are in the keychain or,
// where a key file stands in for it, in the vault.
import type { Purpose } from '../boundary/connection.ts';
import { Problem } from '../boundary/problem.ts';
import { reveal, Secret } from '../boundary/sealed/secret.ts';
import { noteTrouble } from './connections.ts';
import { deleteFromKeychain, readKeychain, writeKeychain } from './keychain.ts';
import { readSettings } from './settings.ts';
import type { Vault } from './vault.ts';

type Use = Purpose | 'model';

const NO_ACCOUNT = 0;

const noCredential = (purpose: Purpose) =>
  new Problem(
    'configuration',
    `The account has no credential to ${purpose} with.`,
    `Run "postern account login NAME${purpose === 'send' ? ' --send' : ''}".`,
  );

const slotFor = (purpose: Purpose) => (vault: Vault, account: number) => ({
  read(): Secret {
    const found = find(vault, account, purpose);
    if (found) return found;
    throw noCredential(purpose);
  },
  write: (secret: Secret): void => storeCredential(vault, account, purpose, secret),
});

/** `src/trusted.yaml` pins who may import each of these two. */
export const readingCredential = slotFor('read');
export const sendingCredential = slotFor('send');

/** `src/trusted.yaml` pins who may import this, too. */
export const modelKey = (vault: Vault): Secret | null => find(vault, NO_ACCOUNT, 'model');

export const hasModelKey = (vault: Vault): boolean => modelKey(vault) !== null;

export const storeModelKey = (vault: Vault, key: Secret): void =>
  storeCredential(vault, NO_ACCOUNT, 'model', key);

export const deleteModelKey = (vault: Vault): void => deleteCredential(vault, NO_ACCOUNT, 'model');

export const hasCredential = (vault: Vault, account: number, purpose: Purpose): boolean =>
  find(vault, account, purpose) !== null;

/** Whether the credential to send differs from the one to read, or only one of them is held. */
export function sendsApart(vault: Vault, account: number): boolean {
  const [read, send] = [find(vault, account, 'read'), find(vault, account, 'send')];
  return (read && reveal(read)) !== (send && reveal(send));
}

export function storeCredential(vault: Vault, account: number, purpose: Use, secret: Secret): void {
  const entry = entryOf(vault, account, purpose);
  if (entry) writeKeychain(entry, secret);
  else vault.run('REPLACE INTO credentials VALUES (?, ?, ?)', account, purpose, reveal(secret));
}

export function deleteCredential(vault: Vault, account: number, purpose: Use): void {
  const entry = entryOf(vault, account, purpose);
  if (entry) deleteFromKeychain(entry);
  else vault.run('DELETE FROM credentials WHERE account_id = ? AND purpose = ?', account, purpose);
  if (purpose === 'read') noteCannotRead(vault, account);
}

/** Or the account would count as caught up until a sync next tried it. */
export const noteCannotRead = (vault: Vault, account: number): void =>
  noteTrouble(vault, account, noCredential('read').message);

/** For a copy of the vault that is about to leave the machine. */
export function deleteStoredCredentials(copy: Vault): void {
  copy.run('DELETE FROM credentials');
}

function find(vault: Vault, account: number, purpose: Use): Secret | null {
  const entry = entryOf(vault, account, purpose);
  if (entry) return readKeychain(entry);
  const [secret] = vault.column<string>(
    'SELECT secret FROM credentials WHERE account_id = ? AND purpose = ?',
    account,
    purpose,
  );
  return secret === undefined ? null : new Secret(secret);
}

function entryOf(vault: Vault, account: number, purpose: Use): string | null {
  const key = readSettings(vault.folder)?.key;
  return key?.store === 'keychain' ? `${key.id}/account-${account}/${purpose}` : null;
}
