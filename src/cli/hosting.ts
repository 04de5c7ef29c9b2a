// The options of `serve` that open it to more than this OS user's own hosts.
import { resolve } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { usage } from './usage.ts';

export interface Reach {
  /** An origin. */
  readonly publicUrl?: string;
  readonly port?: number;
  /** An absolute path. */
  readonly socket?: string;
}

export const DEFAULT_PORT = 7679;

export const publicUrlOption = (): Option =>
  new Option(
    '--public-url <url>',
    "serve MCP and OAuth for your tunnel or proxy's HTTPS address",
  ).argParser(originOf);

export const portOption = (): Option =>
  new Option(
    '--port <n>',
    `the loopback port that it passes requests to (default: ${DEFAULT_PORT})`,
  ).argParser(portOf);

export const socketOption = (meaning: string): Option =>
  new Option('--socket <path>', meaning).argParser((path) => path && resolve(path));

export const sharedSocketOption = (): Option =>
  socketOption('the socket of a service that runs as another OS user').env('POSTERN_SOCKET');

function originOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const loopback = url?.protocol === 'http:' && ['localhost', '127.0.0.1'].includes(url.hostname);
  if (!url || (url.protocol !== 'https:' && !loopback))
    throw new InvalidArgumentError('Give an https:// address. Plain http is only for loopback.');
  if (!/^\/(mcp\/?)?$/.test(url.href.slice(url.origin.length)))
    throw new InvalidArgumentError('Give a host of its own, with no path: OAuth needs its root.');
  return url.origin;
}

function portOf(text: string): number {
  if (/^[1-9][0-9]{0,4}$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('Give a port from 1 to 65535.');
}

/** A plain http address is loopback, so with no proxy between it names the port itself. */
export function hostingOf({ publicUrl: origin, port }: Reach) {
  if (origin === undefined) {
    if (port === undefined) return undefined;
    throw usage('--port is for the public listener.', 'Add --public-url.');
  }
  const own = origin.startsWith('http:') ? Number(new URL(origin).port || 80) : DEFAULT_PORT;
  return { origin, port: port ?? own };
}
