import { EXIT_CODES } from '../../boundary/problem.ts';
import { accounts } from '../doctor/accounts.ts';
import { boundary, boundaryAt } from '../doctor/boundary.ts';
import { engine } from '../doctor/engine.ts';
import { orFailed, type Finding } from '../doctor/finding.ts';
import { key, log, snapshots } from '../doctor/vault.ts';
import type { Options } from '../options.ts';
import { report, table } from '../print.ts';
import { withVault } from '../with-vault.ts';

const checkVault = (options: Options) =>
  withVault(options, async (vault) => {
    const found: Finding[] = [];
    for (const [name, check] of Object.entries({ key, log, snapshots, engine, accounts, boundary }))
      found.push(...(await orFailed(name, () => check(vault, options))));
    return found;
  });

/** With a socket this is the host's user, who should not be able to open the vault at all. */
export async function doctor(options: Options & { readonly socket?: string }): Promise<void> {
  const { socket } = options;
  const findings = await (socket
    ? orFailed('boundary', async () => [await boundaryAt(socket)])
    : orFailed('vault', () => checkVault(options)));
  const ok = findings.every(({ verdict }) => verdict !== 'failed');
  report(
    options,
    { ok, findings },
    table(findings.map(({ verdict, check, text }) => [verdict, check, text])),
  );
  if (!ok) process.exitCode = EXIT_CODES.configuration;
}
