import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const RUN = JSON.stringify(new URL('../../src/cli/run.ts', import.meta.url));

test.each([
  ['ends', 'async () => {}', 0],
  ['is left waiting for nothing', '() => new Promise(() => {})', 1],
])('the exit code of work that %s', (_, work, code) => {
  const script = `import(${RUN}).then(({ runToEnd }) => runToEnd(${work}))`;
  expect(spawnSync(process.execPath, ['--import', 'tsx', '-e', script]).status).toBe(code);
});
