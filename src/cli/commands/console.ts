import { recordCommand } from '../../audit/command.ts';
import { isPractice, wayIn } from '../../console/sign-in/ticket.ts';
import { consolePort, privateOrigin } from '../../vault/console-address.ts';
import type { Vault } from '../../vault/vault.ts';
import { attach } from '../attach.ts';
import { privateOriginOf, type Certificate } from '../console/origin.ts';
import { openInBrowser, reachConsole } from '../console/reach.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { report } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

interface ConsoleOptions extends Options, Certificate {
  readonly open: boolean;
  readonly port?: number;
  readonly origin?: string | false;
}

export const open = (options: ConsoleOptions): Promise<void> =>
  withVault(options, async (vault) => {
    await configure(vault, options);
    const service = await attach(vault.folder);
    const local = await reachConsole(vault).finally(() => service.destroy());
    const link = wayIn(vault, local);
    const named = privateOrigin.read(vault);
    const phone = named && wayIn(vault, named.origin);
    if (options.open && !options.json) openInBrowser(link);
    report(options, { link, phone }, [
      `The console: ${link}`,
      ...(phone ? [`On a phone:  ${phone}`] : []),
      ...(named && !named.tls ? [`Your proxy must pass that to ${local}, and keep its Host.`] : []),
      isPractice(vault)
        ? "A practice vault's link signs you in. It works once, within ten minutes."
        : 'Sign in there with your passkey or passphrase.',
    ]);
  });

async function configure(vault: Vault, options: ConsoleOptions): Promise<void> {
  const { port, origin, cert, key, listen } = options;
  if (port !== undefined && (port < 1024 || port > 65_535)) {
    throw usage(`The console cannot use port ${port}.`, 'Give 1024 to 65535.');
  }
  if (typeof origin !== 'string' && (cert ?? key ?? listen)) {
    throw usage('A certificate is for an origin.', 'Add --origin URL.');
  }
  if (port === undefined && origin === undefined) return;
  const named = typeof origin === 'string' ? await privateOriginOf(origin, options) : null;
  // Sessions' links will lead there, and the owner will type their passphrase there.
  if (named) await confirmOwner(vault, options);
  vault.transaction(() => {
    if (port !== undefined) consolePort.write(vault, port);
    if (origin !== undefined) privateOrigin.write(vault, named);
    recordCommand(vault, 'console', { port }, origin === undefined ? undefined : { origin: named });
  });
}
