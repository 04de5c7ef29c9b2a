// Checks the private origin that the owner names, before anything is changed.
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, isIP } from 'node:net';
import { resolve } from 'node:path';
import type { PrivateOrigin } from '../../vault/console-address.ts';
import { inert } from '../print.ts';
import { usage } from '../usage.ts';

export interface Certificate {
  readonly cert?: string;
  readonly key?: string;
  readonly listen?: string;
}

export async function privateOriginOf(given: string, files: Certificate): Promise<PrivateOrigin> {
  const url = originOf(given);
  const { cert, key, listen } = files;
  if (!cert && !key && !listen) return { origin: url.origin };
  if (!cert || !key || !listen) {
    throw usage('--cert, --key and --listen go together.', 'Behind a proxy, give none of them.');
  }
  const certificate = read(cert, 'certificate', (pem) => new X509Certificate(pem));
  if (!certificate.checkHost(url.hostname)) {
    throw usage(`${inert(cert)} is not for ${url.hostname}.`, 'Name the certificate that is.');
  }
  if (!certificate.checkPrivateKey(read(key, 'private key', createPrivateKey))) {
    throw usage(`${inert(key)} is not that certificate's key.`, 'Name the key that is.');
  }
  if (!isIP(listen) || !(await isOurs(listen))) {
    throw usage(
      `${inert(listen)} is not an IP address of this machine.`,
      'Give the one that it has on your private network.',
    );
  }
  return { origin: url.origin, tls: { cert: resolve(cert), key: resolve(key), listen } };
}

function originOf(given: string): URL {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url?.protocol !== 'https:' || url.href !== `${url.origin}/`) {
    throw usage(
      `${inert(given)} is not an HTTPS origin.`,
      'Give one with no path, as in https://mail.home.example:8443.',
    );
  }
  if (isIP(url.hostname) || !/^[a-z0-9.-]{1,253}$/.test(url.hostname)) {
    throw usage('A passkey needs a host name, and cannot use an IP address.', 'Give a name.');
  }
  return url;
}

function read<Parsed>(file: string, what: string, parse: (pem: string) => Parsed): Parsed {
  try {
    return parse(readFileSync(file, 'utf8'));
  } catch {
    throw usage(`${inert(file)} cannot be read as a ${what}.`, 'Name an unencrypted PEM file.');
  }
}

async function isOurs(address: string): Promise<boolean> {
  const server = createServer().listen(0, address);
  return once(server, 'listening')
    .then(() => true)
    .catch(() => false)
    .finally(() => server.close());
}
