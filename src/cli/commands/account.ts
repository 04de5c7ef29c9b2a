import { addAccount, changeMode, removeAccount, renewAccess } from '../../actions/accounts.ts';
import type { Mode } from '../../boundary/closed/facts.ts';
import { isWider } from '../../boundary/closed/modes.ts';
import type { Purpose } from '../../boundary/connection.ts';
import { hostsOf } from '../../mail/dial.ts';
import { parseEndpoint } from '../../mail/endpoint.ts';
import { allAccounts } from '../../vault/accounts.ts';
import { connectionOf } from '../../vault/connections.ts';
import { hasCredential, sendsApart } from '../../vault/credentials.ts';
import { leftByRemoved } from '../../vault/erasure.ts';
import { hasPassphrase } from '../../vault/passphrase.ts';
import { tryAccess, withTrust } from '../account/access.ts';
import { accountNamed, connectedAccount } from '../account/named.ts';
import { offerContacts } from '../account/offer-contacts.ts';
import { planAccount, type AddOptions, type LoginOptions } from '../account/plan.ts';
import { askForAccess, askForAccount } from '../account/wizard.ts';
import { atTerminal, Cancelled } from '../ask.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { counted, nextCommand, report, say, table } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

const purposesOf = (mode: Mode): Purpose[] => (mode === 'send' ? ['read', 'send'] : ['read']);

/** The account is in by then, so there is nothing to run again. */
function unlessCancelled(error: unknown): void {
  if (!(error instanceof Cancelled)) throw error;
}

export const add = (given: AddOptions, named?: string): Promise<void> =>
  withVault(given, async (vault) => {
    if (!hasPassphrase(vault)) {
      throw usage(
        'A practice vault holds no credential.',
        'Make a real one with "postern init --vault DIR".',
      );
    }
    const taken = allAccounts(vault).map((each) => each.name);
    if (named && taken.includes(named)) {
      throw usage(
        `There is an account named ${named} already.`,
        `Choose another name, or run "${nextCommand(given, 'account', 'login', named)}".`,
      );
    }
    const wizard = atTerminal();
    const { name, options } = wizard
      ? await askForAccount(given, named, taken)
      : { name: named, options: given };
    if (!name)
      throw usage('The account needs a name.', 'Give one, as in "postern account add work".');
    const plan = planAccount(name, options);
    const { mode, authRule } = plan.account;

    await confirmOwner(vault, options);
    const connection = await withTrust(plan.connection, options);
    const access = wizard
      ? await askForAccess(connection, purposesOf(mode), options)
      : await tryAccess(name, connection, purposesOf(mode), options);
    const account = addAccount(vault, plan.account, access);
    say(`Added ${name}, in the mode ${mode}.`);
    if (!authRule)
      say(
        `No sender will count as authenticated until "${nextCommand(options, 'account', 'authserv', name, 'HOST')}": see docs/providers.md.`,
      );
    if (wizard) await offerContacts(vault, account).catch(unlessCancelled);
    say(
      `Next: "${nextCommand(options, 'connect', 'claude-code')}", or another host. The service fetches your mail, and so does "postern sync".`,
    );
  });

export const login = (
  options: LoginOptions & { readonly send?: boolean },
  name: string,
): Promise<void> =>
  withVault(options, async (vault) => {
    const { account, connection: stored } = connectedAccount(vault, name);
    const smtp = options.smtp ? parseEndpoint(options.smtp, 'smtp', account.address) : stored.smtp;
    await confirmOwner(vault, options);
    const connection = await withTrust({ ...stored, smtp }, options);
    const purposes: Purpose[] = options.send || options.smtp ? ['send'] : purposesOf(account.mode);
    const asking = { ...options, sendsApart: sendsApart(vault, account.id) };
    const access = await tryAccess(name, connection, purposes, asking);
    renewAccess(vault, account, access);
    const tried = purposes.filter((purpose) => access.credentials[purpose]);
    say(`Logged in to ${name}, to ${tried.join(' and ')}.`);
    if (!smtp || tried.includes('send')) return;
    say(
      access.credentials.send
        ? 'It stands for sending too, where it was not tried.'
        : `The login for sending is as it was. To change it, run "${nextCommand(options, 'account', 'login', name, '--send')}".`,
    );
  });

export const list = (options: Options): Promise<void> =>
  withVault(options, (vault) => {
    const accounts = allAccounts(vault).map(({ id, name, address, aliases, mode }) => {
      const connection = connectionOf(vault, id)?.connection;
      const hosts = connection ? hostsOf(connection) : [];
      return { name, address, aliases, mode, provider: connection?.provider ?? null, hosts };
    });
    const rows = accounts.map(({ name, address, mode, hosts }) => [
      name,
      address,
      mode,
      hosts.join(' '),
    ]);
    report(
      options,
      { accounts },
      rows.length > 0 ? table(rows) : ['No accounts. "postern account add" adds one.'],
    );
  });

export const mode = (options: Options, name: string, wanted: Mode): Promise<void> =>
  withVault(options, async (vault) => {
    const account = accountNamed(vault, name);
    if (isWider(wanted, account.mode)) {
      const connection = connectionOf(vault, account.id)?.connection;
      if (wanted === 'send' && connection && !hasCredential(vault, account.id, 'send')) {
        const flag = connection.smtp ? ['--send'] : ['--smtp', 'smtps://USER@HOST:PORT'];
        throw usage(
          `${name} has no login for sending.`,
          `First run "${nextCommand(options, 'account', 'login', name, ...flag)}".`,
        );
      }
      await confirmOwner(vault, options);
    }
    await changeMode(vault, account, wanted);
    say(`${name} is now in the mode ${wanted}.`);
  });

export const remove = (options: Options, name: string): Promise<void> =>
  withVault(options, async (vault) => {
    await removeAccount(vault, accountNamed(vault, name));
    say(`Removed ${name} and its credentials. The mail on the server is as it was.`);
    const { length } = leftByRemoved(vault).messages;
    if (length > 0) {
      say(
        `The vault still holds ${counted(length, 'message')} of removed accounts, which no session can reach. To erase that mail, run "${nextCommand(options, 'erase', '--removed')}".`,
      );
    }
  });
