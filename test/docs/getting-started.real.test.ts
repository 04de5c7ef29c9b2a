import { execFile } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/boundary/package-file.ts';
import { modelsFolder } from '../../src/quarantine/encoder/files.ts';
import { BIN, postern } from '../support/cli.ts';
import { shellBlocks } from '../support/docs.ts';
import { startDovecot } from '../support/dovecot.ts';
import { eml } from '../support/eml.ts';
import { scratch } from '../support/scratch.ts';

test('the commands of Getting started run as written, with Dovecot for the mail server', async () => {
  const imap = await startDovecot({ user: 'ann@example.com' });
  onTestFinished(imap.stop);
  imap.fill('INBOX', [eml(), eml()]);

  const home = scratch();
  for (const vault of ['postern-practice', 'postern-work']) {
    onTestFinished(async () => {
      await postern(['stop', '--vault', join(home, vault)]);
    });
  }
  symlinkSync(BIN, join(home, 'postern'));
  symlinkSync(packageFile('vault'), join(home, 'vault'));
  writeFileSync(join(home, 'passphrase.txt'), 'a passphrase of my own\n');
  writeFileSync(join(home, 'password.txt'), `${imap.password}\n`);

  const script = shellBlocks('docs/getting-started.md')
    .join('')
    .replace('imaps://ann@mail.example.com:993', imap.url);
  expect(script).not.toContain('mail.example.com:');
  // It is also what fetches the model, if no other test has.
  const trusted = [process.env.NODE_EXTRA_CA_CERTS, imap.certificate.certFile].filter(Boolean);
  writeFileSync(
    join(home, 'trusted.pem'),
    trusted.map((file) => readFileSync(file, 'utf8')).join('\n'),
  );
  const env = {
    HOME: home,
    PATH: [home, process.env.PATH].join(delimiter),
    POSTERN_MODELS: modelsFolder(),
    NODE_EXTRA_CA_CERTS: join(home, 'trusted.pem'),
  };
  const { stdout } = await promisify(execFile)('bash', ['-euc', script], { cwd: home, env });

  expect(stdout).toMatch(/Added \d+ messages[^]*The log verifies[^]*draft-only/);
  expect(readFileSync(join(home, '.claude.json'), 'utf8')).toContain('postern-work');
  expect(
    (await postern(['status', '--json', '--vault', join(home, 'postern-work')])).json().accounts,
  ).toMatchObject([{ mode: 'draft-only', messages: 2 }]);
});
