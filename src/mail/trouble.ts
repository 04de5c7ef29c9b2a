// Faces hostile input: a mail server's words can quote mail, so only its error's code is read.
import { Problem } from '../boundary/problem.ts';

const LOGIN = '"postern account login NAME"';

const TROUBLES = {
  unreachable: ['does not answer.', 'Check the host, the port and your network.'],
  no_greeting: [
    'takes the connection, and then says nothing.',
    'If that is a TLS port, such as 993, write imaps://. Otherwise try again later.',
  ],
  connection_lost: ['dropped the connection.', 'Try again: nothing is lost.'],
  no_tls: [
    'does not offer TLS on that port, so it was sent no password.',
    'Use imaps:// or smtps:// for a TLS port (993, 465), and imap:// or smtp:// for STARTTLS (143, 587).',
  ],
  untrusted_certificate: [
    'has a certificate that no trusted authority signed, so it was sent no password.',
    'If the server is your own, pin its certificate with --fingerprint, or name your authority in NODE_EXTRA_CA_CERTS.',
  ],
  wrong_certificate: [
    'has a certificate for another name, so it was sent no password.',
    'Use the host name that the certificate is for.',
  ],
  expired_certificate: [
    'has a certificate that is out of date, so it was sent no password.',
    "Check this machine's clock, or have the certificate renewed.",
  ],
  changed_certificate: [
    'has a certificate other than the pinned one, so it was sent no password.',
    `Check the fingerprint on the server itself. If it was renewed, run ${LOGIN} with --fingerprint.`,
  ],
  login_refused: [
    'refused the user name or password.',
    `Check both: most providers want an app password. To replace a stored one, run ${LOGIN}, with --send if it is for sending.`,
  ],
  sign_in_refused: [
    'refused the OAuth sign-in: it has expired or was withdrawn, or the client id is wrong.',
    `Check the client id, and sign in again. For a stored account, run ${LOGIN}.`,
  ],
  busy: ['is holding Postern back.', 'Wait: sync carries on where it stopped.'],
  refused: ['refused a command.', 'Try again later: it may be busy or over its quota.'],
} as const;

export type TroubleCode = keyof typeof TROUBLES;

export interface Server {
  readonly host: string;
  readonly port: number;
}

/** Why a server could not be used. */
export class Trouble extends Problem {
  readonly code: TroubleCode;
  /** As `host:port`. */
  readonly server: string;

  constructor(code: TroubleCode, { host, port }: Server) {
    const [cause, nextStep] = TROUBLES[code];
    super('configuration', `${host}:${port} ${cause}`, nextStep);
    this.code = code;
    this.server = `${host}:${port}`;
  }
}

const CAUSES: readonly (readonly [RegExp, TroubleCode])[] = [
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/, 'expired_certificate'],
  [/^ERR_TLS_CERT_ALTNAME|^HOSTNAME_MISMATCH$/, 'wrong_certificate'],
  [/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/, 'untrusted_certificate'],
  [/^ERR_SSL_|^EPROTO$|^STARTTLS_INJECTION$/, 'no_tls'],
  [/^GREETING_TIMEOUT$/, 'no_greeting'],
  [/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|ETIMEDOUT|\w+_TIMEOUT)$/, 'unreachable'],
];

/** What a socket's or TLS's error means, if it is one of theirs. */
export function transportTrouble(
  error: unknown,
  server: Server & { readonly certificate?: string },
): Trouble | undefined {
  if (error instanceof Trouble) return error;
  const { code = '' } = error as { code?: string };
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  const unpinned = cause === 'untrusted_certificate' && server.certificate !== undefined;
  return cause && new Trouble(unpinned ? 'changed_certificate' : cause, server);
}

/** The server said no to one command. The connection is still good. */
export const isRefusedCommand = (error: unknown): error is Trouble =>
  error instanceof Trouble && error.code === 'refused';

export const unlessRefused = <Result>(command: Promise<Result>): Promise<Result | undefined> =>
  command.catch((error: unknown) => {
    if (isRefusedCommand(error)) return undefined;
    throw error;
  });
