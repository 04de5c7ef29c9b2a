import { expect, onTestFinished, test, vi } from 'vitest';
import { serveConsole } from '../../src/service/console.ts';
import { consoleOrigin } from '../../src/vault/console-address.ts';
import { practice } from '../support/session.ts';

vi.mock('../../src/console/app.tsx', () => {
  throw new Error('The file has gone');
});

test('a service whose pages an upgrade took away says what to do', async () => {
  const { vault, workshop } = await practice();
  const served = await serveConsole(workshop);
  onTestFinished(() => served.stop());
  const response = await fetch(consoleOrigin(vault));
  expect([response.status, await response.text()]).toEqual([
    503,
    expect.stringContaining('run "postern console"'),
  ]);
});
