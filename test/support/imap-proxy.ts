// Stands between Postern and Dovecot, to cut connections and to play other servers' quirks.
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { connect, createServer } from 'node:tls';
import type { Dovecot } from './dovecot.ts';
import { listen, LOOPBACK } from './loopback.ts';

export interface Command {
  tag: string;
  /** Without its tag. A quirk may rewrite it. */
  text: string;
  /** The commands that came before it on this connection. */
  earlier: string[];
}

/** Cut before the server hears the command, cut once it has obeyed, hold its answer, or refuse. */
type Verdict = 'cut before' | 'cut after' | 'hang after' | `NO ${string}` | undefined | void;

export interface Quirk {
  command?(command: Command): Verdict;
  /** Rewrites a line from the server. */
  answer?(line: string): string;
}

function onLines(socket: Socket, take: (line: string) => void) {
  let rest = '';
  socket.setEncoding('latin1').on('data', (chunk: string) => {
    const lines = (rest + chunk).split('\r\n');
    rest = lines.pop()!;
    lines.forEach(take);
  });
}

export async function startImapProxy(dovecot: Dovecot, quirk: Quirk = {}) {
  const { key, cert } = dovecot.certificate;
  const sockets = new Set<Socket>();

  const server = createServer({ key, cert }, (near) => {
    const far = connect({ host: LOOPBACK, port: dovecot.port, ca: cert });
    const cut = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay());
      socket.on('error', cut).on('close', () => sockets.delete(socket) && cut());
    }
    const earlier: string[] = [];
    let doomed: { tag: string; verdict: Verdict } | undefined;

    onLines(near, (line) => {
      const [, tag, text] = /^([0-9A-F]+) ([A-Z].*)$/.exec(line) ?? [];
      if (!tag || !text) return far.write(`${line}\r\n`, 'latin1');
      const command = { tag, text, earlier };
      const verdict = proxy.quirk.command?.(command);
      earlier.push(text);
      proxy.commands.push(text);
      if (verdict === 'cut before') return cut();
      if (verdict?.startsWith('NO ')) return near.write(`${tag} ${verdict}\r\n`);
      if (verdict) doomed = { tag, verdict };
      far.write(`${tag} ${command.text}\r\n`, 'latin1');
    });
    onLines(far, (line) => {
      // The server cannot obey an APPEND until its client has heard that it may go on.
      if (!doomed || (line.startsWith('+') && earlier.at(-1)?.startsWith('APPEND')))
        return near.write(`${proxy.quirk.answer?.(line) ?? line}\r\n`, 'latin1');
      if (!line.startsWith(`${doomed.tag} `) && !line.startsWith('+')) return;
      if (doomed.verdict === 'cut after') cut();
      else proxy.hanging = true;
    });
  });

  const port = await listen(server);
  const proxy = {
    /** May be replaced at any time. */
    quirk,
    /** Every command so far, on any connection. */
    commands: [] as string[],
    /** The server has obeyed a `hang after` command. */
    hanging: false,
    port,
    endpoint: { ...dovecot.endpoint, port },
    url: dovecot.url.replace(/\d+$/, String(port)),
    cutAll: () => sockets.forEach((socket) => socket.destroy()),
    stop: async () => {
      proxy.cutAll();
      await once(server.close(), 'close');
    },
  };
  return proxy;
}
