import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launchAgent, systemUnit } from '../../src/cli/hosts/units.ts';
import { BIN, postern } from '../support/cli.ts';
import { newPage } from '../support/browser.ts';
import { scratch } from '../support/scratch.ts';
import { execute } from '../support/tools.ts';

const AWKWARD = 'my "100%" $HOME <&> vault';

/** The command as systemd itself reads it from a unit. It must have nothing to complain of. */
async function commandIn(file: string) {
  expect(await execute('systemd-analyze', ['verify', file])).toMatchObject({ stderr: '' });
  const env = { ...process.env, SYSTEMD_LOG_LEVEL: 'debug' };
  const { stdout } = await execute('systemd-analyze', ['verify', file], {
    env,
    maxBuffer: 2 ** 26,
  });
  return /Command Line: (.*)/.exec(stdout)[1];
}

test('autostart writes and enables a unit that systemd accepts, and takes it away again', async () => {
  const env = { HOME: scratch(), XDG_CONFIG_HOME: '' };
  const vault = ['--vault', join(scratch(), AWKWARD)];
  await postern(['init', '--practice', '--engine', 'none', ...vault]);
  await postern(['autostart', '--public-url', 'https://postern.example', ...vault], { env });
  const unit = join(env.HOME, '.config/systemd/user/postern.service');
  const wanted = join(env.HOME, '.config/systemd/user/default.target.wants/postern.service');
  expect(realpathSync(wanted)).toBe(unit);
  const command = await commandIn(unit);
  expect(command).toContain(`${BIN} serve --vault`);
  // systemd halves "$$" only as it starts the command.
  expect(command).toContain(
    String.raw`/my \"100%\" \$\$HOME <&> vault" --public-url https://postern.example`,
  );

  await postern(['autostart', '--remove'], { env });
  expect([existsSync(unit), existsSync(wanted)]).toEqual([false, false]);
});

test('systemd accepts the unit for a second OS user', async () => {
  const file = join(scratch(), 'postern.service');
  const entry = { command: process.execPath, args: [BIN, 'serve'], env: {} };
  const unit = systemUnit(entry, `/srv/${AWKWARD}`);
  expect(unit).toContain('ReadWritePaths="/srv/my ');
  writeFileSync(file, unit);
  expect(await commandIn(file)).toBe(`${process.execPath} ${BIN} serve`);
});

test("launchd's file is XML that holds each word as it was given", async () => {
  const text = launchAgent({ command: '/node', args: [AWKWARD], env: { POSTERN_MODELS: '/a&b' } });
  const page = await newPage();
  const words = await page.evaluate(
    (xml) =>
      [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('string')].map(
        (each) => each.textContent,
      ),
    text,
  );
  expect(words).toEqual(['postern', '/node', AWKWARD, '/a&b']);
});
