// The console's ports. The service loads this as it starts, so the pages load with the first request.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { MINUTE } from '../boundary/closed/durations.ts';
import { describeError, Problem } from '../boundary/problem.ts';
import { consolePort, privateOrigin, type PrivateOrigin } from '../vault/console-address.ts';
import type { Backstage } from './context.ts';

const PORTS_TO_TRY = 200;
/** A browser lets a tab in the background ask once a minute. */
const STILL_OPEN = 2 * MINUTE;

export class ConsoleListener {
  readonly #backstage: Backstage;
  #pages: Promise<RequestListener> | undefined;
  #lastRequest = -Infinity;
  #loopback: { port: number; servers: Server[] } | undefined;
  #secure: { settings: string; server: Server } | undefined;

  constructor(backstage: Backstage) {
    this.#backstage = backstage;
  }

  /** Whether a browser has the console open. */
  inUse(): boolean {
    return performance.now() - this.#lastRequest < STILL_OPEN;
  }

  /** Listens where the vault now says. Call it again to follow a change. */
  async follow(): Promise<void> {
    const named = privateOrigin.read(this.#backstage.vault);
    // The owner's proxy points at one port, so behind it the console does not move.
    await this.#followLoopback(named && !named.tls ? 1 : PORTS_TO_TRY);
    await this.#followSecure(named);
  }

  close(): void {
    close([...(this.#loopback?.servers ?? []), this.#secure?.server]);
  }

  async #followLoopback(ports: number): Promise<void> {
    const { vault } = this.#backstage;
    const wanted = consolePort.read(vault);
    if (this.#loopback?.port === wanted) return;
    close(this.#loopback?.servers ?? []);
    this.#loopback = undefined;
    for (let port = wanted; port < Math.min(wanted + ports, 2 ** 16); port++) {
      const servers = await onLoopback(port, this.#serve);
      if (!servers) continue;
      this.#loopback = { port, servers };
      if (port !== wanted) consolePort.write(vault, port);
      return;
    }
    throw new Problem(
      'configuration',
      `The console cannot listen on port ${wanted}.`,
      'Free it, or name another with "postern console --port N".',
    );
  }

  async #followSecure(named: PrivateOrigin | null): Promise<void> {
    if (!named?.tls) {
      close([this.#secure?.server]);
      this.#secure = undefined;
      return;
    }
    const { origin, tls } = named;
    try {
      // Read each time, so that a renewed certificate is taken up.
      const pair = { cert: readFileSync(tls.cert, 'utf8'), key: readFileSync(tls.key, 'utf8') };
      const settings = [origin, tls.listen, pair.cert].join('\n');
      if (this.#secure?.settings === settings) return;
      const server = (await import('node:https')).createServer(pair, this.#serve);
      close([this.#secure?.server]);
      this.#secure = undefined;
      await once(server.listen(Number(new URL(origin).port || 443), tls.listen), 'listening');
      this.#secure = { settings, server };
    } catch (error) {
      throw new Problem(
        'configuration',
        `The console cannot serve ${origin} (${(error as NodeJS.ErrnoException).code}).`,
        'Check its certificate, key and address, and name them again with "postern console --origin".',
      );
    }
  }

  readonly #serve: RequestListener = (request, response) => {
    this.#lastRequest = performance.now();
    this.#pages ??= import('./app.tsx').then(
      ({ requestListener }) => requestListener(this.#backstage),
      (error: unknown) => {
        process.stderr.write(`${describeError(error)}\n`);
        return unloaded;
      },
    );
    this.#pages.then((serve) => serve(request, response)).catch(() => response.destroy());
  };
}

/** An upgrade takes away the files that this service had yet to load. */
const unloaded: RequestListener = (_, response) =>
  response
    .writeHead(503, { 'content-type': 'text/plain' })
    .end('The console did not load. If Postern was upgraded, run "postern console".\n');

/** Takes both of localhost's addresses, or another program could answer on the one left free. */
async function onLoopback(port: number, serve: RequestListener): Promise<Server[] | undefined> {
  const servers: Server[] = [];
  for (const address of ['127.0.0.1', '::1']) {
    const server = createServer(serve);
    try {
      await once(server.listen(port, address), 'listening');
      servers.push(server);
    } catch (error) {
      const noIpv6 = address === '::1' && (error as NodeJS.ErrnoException).code !== 'EADDRINUSE';
      if (noIpv6) continue;
      close(servers);
      return undefined;
    }
  }
  return servers;
}

function close(servers: readonly (Server | undefined)[]): void {
  for (const server of servers) {
    server?.close();
    server?.closeAllConnections();
  }
}
