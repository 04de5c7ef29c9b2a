import { addContact, removeContacts } from '../../intake/contacts.ts';
import { allContacts } from '../../vault/parties.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { inert, report, say, table } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

export const add = (options: Options, name: string, address: string): Promise<void> =>
  withVault(options, async (vault) => {
    await confirmOwner(vault, options);
    addContact(vault, { name, address });
    say(`${address} is now the contact ${name}.`);
  });

export const list = (options: Options): Promise<void> =>
  withVault(options, (vault) => {
    const contacts = allContacts(vault);
    const rows = contacts.map(({ name, address }) => [name, address]);
    report(
      options,
      { contacts },
      rows.length > 0 ? table(rows) : ['No contacts. "postern contact add" names one.'],
    );
  });

export const remove = (options: Options, who: string): Promise<void> =>
  withVault(options, (vault) => {
    const removed = allContacts(vault).filter(({ name, address }) =>
      [name.toLowerCase(), address].includes(who.toLowerCase()),
    );
    if (removed.length === 0) {
      throw usage(`${inert(who)} is not a contact.`, '"postern contact list" shows them.');
    }
    removeContacts(vault, removed);
    for (const { name, address } of removed) say(`${address} is no longer the contact ${name}.`);
  });
