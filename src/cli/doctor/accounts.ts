import type { ImapSession } from '../../mail/imap/session.ts';
import { MailServers } from '../../service/mail-servers.ts';
import { allAccounts } from '../../vault/accounts.ts';
import { hasCredential } from '../../vault/credentials.ts';
import { naming } from '../account/named.ts';
import { nextCommand } from '../print.ts';
import { failed, note, ok, orFailed, type Check, type Finding } from './finding.ts';

/** Logs in to read. The credential for sending is only looked for: only sending may use it. */
export const accounts: Check = async (vault, options) => {
  const all = allAccounts(vault);
  if (all.length === 0)
    return [note('accounts', 'There is no account yet. Run "postern account add".')];
  const servers = new MailServers(vault);
  const findings: Finding[] = [];
  for (const account of all.filter(({ kind }) => kind === 'imap')) {
    const { id, name, mode, authRule } = account;
    const check = `account ${name}`;
    const found = await orFailed(check, () =>
      servers.link(id).use((session) => serverOf(check, session)),
    );
    findings.push(...found.map((each) => ({ ...each, text: naming(options, name, each.text) })));
    servers.release(id);
    if (!authRule) {
      findings.push(
        note(
          check,
          `It has no rule for Authentication-Results, so nobody is authenticated and every sender is a stranger. Run "${nextCommand(options, 'account', 'authserv', name, 'HOST')}".`,
        ),
      );
    }
    if (mode === 'send' && !hasCredential(vault, id, 'send')) {
      findings.push(
        failed(
          check,
          `It has no credential to send with. Run "${nextCommand(options, 'account', 'login', name, '--send')}".`,
        ),
      );
    }
  }
  return findings;
};

async function serverOf(check: string, session: ImapSession): Promise<Finding[]> {
  const roles = new Set((await session.folders()).map(({ role }) => role));
  const lacks = [
    !roles.has('sent') &&
      'No Sent folder was found, so nobody becomes a correspondent. Make one named Sent.',
    session.gmail &&
      !roles.has('archive') &&
      'All Mail is hidden from IMAP, so archived mail is missing. Show it in Gmail, under Settings, Labels.',
    !session.offers('IDLE') && 'The server has no IDLE, so new mail shows within half a minute.',
    !session.offers('MOVE') &&
      !session.offers('UIDPLUS') &&
      'The server has neither MOVE nor UIDPLUS, so a move leaves the original marked deleted, for your mail client to expunge.',
  ];
  return [
    ok(check, 'It logs in to read, over TLS.'),
    ...lacks.flatMap((text) => (text ? note(check, text) : [])),
  ];
}
