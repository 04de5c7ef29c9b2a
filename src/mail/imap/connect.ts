// Faces hostile input: everything that a server says is bounded here, and none of it is printed.
import { createRequire } from 'node:module';
import type { ImapFlow, ImapFlowError } from 'imapflow';
import { MINUTE, SECOND } from '../../boundary/closed/durations.ts';
import { reveal } from '../../boundary/sealed/secret.ts';
import type { Connection, Endpoint } from '../../boundary/connection.ts';
import { proofFor, type CredentialSlot } from '../credential.ts';
import { dial } from '../dial.ts';
import { LIMITS } from '../limits.ts';
import { transportTrouble, Trouble } from '../trouble.ts';

/** Room for a server that understates a message's size, so that the parser is the one to refuse. */
const LARGEST_LITERAL = 2 * LIMITS.bytes;

export async function connect(connection: Connection, slot: CredentialSlot): Promise<ImapFlow> {
  const { kind, secret } = await proofFor(connection, 'read', slot);
  // Its CommonJS build loads in half the time.
  const imapflow = createRequire(import.meta.url)('imapflow') as { ImapFlow: typeof ImapFlow };
  const client = new imapflow.ImapFlow({
    ...dial(connection, 'imap'),
    auth: {
      user: connection.imap.user,
      [kind === 'token' ? 'accessToken' : 'pass']: reveal(secret),
    },
    clientInfo: { name: 'Postern', version: false, vendor: false, os: false, 'support-url': false },
    logger: false,
    disableAutoIdle: true,
    connectionTimeout: 20 * SECOND,
    // Routers forget a quiet connection long before servers do.
    maxIdleTime: MINUTE,
    socketTimeout: 2 * MINUTE,
    maxLineLength: 2 ** 25,
    maxLiteralSize: LARGEST_LITERAL,
    maxResponseSize: LARGEST_LITERAL + 2 ** 20,
  });
  // With no listener the process would die. The command that is waiting fails too, and says why.
  client.on('error', () => client.close());
  try {
    await client.connect();
    return client;
  } catch (error) {
    client.close();
    const trouble = imapTrouble(error, connection.imap);
    const tokenRefused = trouble.code === 'login_refused' && kind === 'token';
    throw tokenRefused ? new Trouble('sign_in_refused', connection.imap) : trouble;
  }
}

export function imapTrouble(error: unknown, server: Endpoint): Trouble {
  const { code, authenticationFailed, responseStatus, tlsFailed } = error as ImapFlowError;
  const said = responseCodeOf(error as ImapFlowError);
  const known = transportTrouble(error, server);
  if (known) return known;
  if (tlsFailed && !code) return new Trouble('no_tls', server);
  if (code === 'ETHROTTLE' || /^(THROTTLED|LIMIT|OVERQUOTA)$/.test(said)) {
    return new Trouble('busy', server);
  }
  if (code === 'InvalidSearchResponse') return new Trouble('refused', server);
  if (code && !responseStatus) return new Trouble('connection_lost', server);
  const busy = /^(UNAVAILABLE|INUSE|SERVERBUG)$/.test(said);
  return new Trouble(authenticationFailed && !busy ? 'login_refused' : 'refused', server);
}

/** The word in brackets of an answer such as `NO [THROTTLED] …`. imapflow lifts it out only at times. */
function responseCodeOf({ serverResponseCode, response }: ImapFlowError): string {
  const [first] = (typeof response === 'object' && response.attributes) || [];
  const word = (first as { section?: { value?: unknown }[] } | undefined)?.section?.[0]?.value;
  return serverResponseCode ?? (typeof word === 'string' ? word.toUpperCase() : '');
}
