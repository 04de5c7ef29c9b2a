// Tries a way in before anything is stored.
import { resolve } from 'node:path';
import type { Access } from '../../actions/accounts.ts';
import type { Connection, Purpose } from '../../boundary/connection.ts';
import { Problem } from '../../boundary/problem.ts';
import { slotInMemory } from '../../mail/credential.ts';
import { dial } from '../../mail/dial.ts';
import { ImapSession } from '../../mail/imap/session.ts';
import { pin } from '../../mail/pin.ts';
import { checkSmtpLogin } from '../../mail/smtp/connect.ts';
import { credentialsFor, type Asking } from './credentials.ts';
import { naming } from './named.ts';
import type { LoginOptions } from './plan.ts';

/** Adds what the owner has said to trust, beside the usual authorities or in place of them. */
export async function withTrust(
  unpinned: Connection,
  options: Pick<LoginOptions, 'fingerprint' | 'smtpFingerprint'>,
): Promise<Connection> {
  const extra = process.env['NODE_EXTRA_CA_CERTS'];
  let connection = extra ? { ...unpinned, authorities: resolve(extra) } : unpinned;
  if (options.fingerprint) connection = await pin(connection, 'imap', options.fingerprint);
  if (options.smtpFingerprint) return pin(connection, 'smtp', options.smtpFingerprint);
  const { imap, smtp } = connection;
  // One host is taken to have one certificate.
  const shares = smtp?.host === imap.host && (options.fingerprint || !smtp.certificate);
  return shares ? { ...connection, smtp: { ...smtp, certificate: imap.certificate } } : connection;
}

export async function tryAccess(
  name: string,
  connection: Connection,
  purposes: readonly Purpose[],
  options: Asking,
): Promise<Access> {
  try {
    // With no server to try it on, no password is asked for.
    if (purposes.includes('send')) dial(connection, 'smtp');
    const credentials = await credentialsFor(connection, purposes, options);
    return await tryCredentials({ connection, credentials }, purposes);
  } catch (error) {
    if (error instanceof Problem) error.message = naming(options, name, error.message);
    throw error;
  }
}

export async function tryCredentials(
  access: Access,
  purposes: readonly Purpose[],
): Promise<Access> {
  const { connection } = access;
  const credentials = { ...access.credentials };
  for (const purpose of purposes) {
    const credential = credentials[purpose];
    if (!credential) continue;
    const slot = slotInMemory(credential);
    if (purpose === 'send') await checkSmtpLogin(connection, slot);
    else (await ImapSession.open(connection, slot)).close();
    // Using a refresh token can replace it.
    credentials[purpose] = slot.read();
  }
  return { connection, credentials };
}
