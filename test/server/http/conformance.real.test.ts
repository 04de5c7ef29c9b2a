// Other people's checks of the protocol, each aimed only at this test's own service on loopback.
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../../src/boundary/package-file.ts';
import { TOOLS } from '../../../src/server/desk.ts';
import { practiceAtCli } from '../../support/cli-vault.ts';
import { serving } from '../../support/hosted.ts';
import { freePort, listen, LOOPBACK } from '../../support/loopback.ts';
import { scratch } from '../../support/scratch.ts';
import { execute, fetched } from '../../support/tools.ts';

async function service(origin: string, port: number) {
  const { folder, run } = await practiceAtCli();
  await serving(['--vault', folder, '--public-url', origin, '--port', String(port)]);
  return `Bearer ${(await run('client', 'token', 'checker')).stdout.trim()}`;
}

test('the Inspector lists the tools strictly over HTTP, and calls one', async () => {
  const port = await freePort();
  const origin = `http://${LOOPBACK}:${port}`;
  const header = `Authorization: ${await service(origin, port)}`;
  const inspector = async (...args) => {
    const env = { ...process.env, HOME: scratch(), MCP_INSPECTOR_SECRET_STORE: 'memory' };
    const command = ['--cli', `${origin}/mcp`, '--transport', 'http', '--header', header, ...args];
    return JSON.parse(
      (await execute(packageFile('node_modules/.bin/mcp-inspector'), command, { env })).stdout,
    );
  };
  const { tools } = await inspector('--method', 'tools/list', '--strict');
  expect(tools.map(({ name }) => name)).toEqual(Object.keys(TOOLS));
  const { structuredContent } = await inspector(
    '--method',
    'tools/call',
    '--tool-name',
    'overview',
  );
  expect(structuredContent.accounts).toMatchObject([{ name: 'practice', mode: 'read-only' }]);
});

/** The rest call tools, prompts and resources of the suite's own, or need sessions. */
const SCENARIOS = [
  'server-initialize',
  'ping',
  'tools-list',
  'prompts-list',
  'dns-rebinding-protection',
];

test('the conformance scenarios that apply pass', async () => {
  const port = await freePort();
  // The suite cannot send a token. This adds one, and leaves Host and Origin as they came.
  const proxy = createServer((incoming, outgoing) => {
    const { method, url: path } = incoming;
    const headers = { ...incoming.headers, authorization };
    const onward = request({ host: LOOPBACK, port, method, path, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward).on('error', () => outgoing.destroy());
  });
  onTestFinished(() => proxy.close().closeAllConnections());
  const origin = `http://${LOOPBACK}:${await listen(proxy)}`;
  const authorization = await service(origin, port);

  const suite = join(await fetched('@modelcontextprotocol/conformance', '0.1.16'), 'dist/index.js');
  for (const scenario of SCENARIOS) {
    const command = [suite, 'server', '--url', `${origin}/mcp`, '--scenario', scenario];
    const { stdout } = await execute(process.execPath, command, { cwd: scratch() });
    expect(stdout, scenario).toMatch(/Passed: ([1-9])\/\1, 0 failed/);
  }
});
