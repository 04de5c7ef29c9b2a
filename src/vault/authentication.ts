// Which stored mail an account's rule for Authentication-Results vouches for.
import { setRelationsStale, type Account } from './accounts.ts';
import { ANY } from './any.ts';
import type { Vault } from './vault.ts';

type Rule = Account['authRule'];

/** Afterwards none of the account's mail is authenticated. */
export function setAuthRule(vault: Vault, account: number, rule: Rule): void {
  const vouched = 'account_id = ? AND authenticated';
  vault.run(
    'UPDATE accounts SET auth_rule = ? WHERE id = ?',
    rule && JSON.stringify(rule),
    account,
  );
  vault.run(
    `UPDATE names SET attested = 0 WHERE id IN (SELECT name_id FROM messages WHERE ${vouched} AND NOT own)`,
    account,
  );
  vault.run(`UPDATE messages SET authenticated = 0 WHERE ${vouched}`, account);
  setRelationsStale(vault, account);
}

/** Returns how many it marked: none, if the account has been given yet another rule meanwhile. */
export const markAuthenticated = (
  vault: Vault,
  account: number,
  rule: Rule,
  messages: readonly number[],
): number =>
  vault.transaction(() => {
    if (
      !vault.get(
        'SELECT 1 FROM accounts WHERE id = ? AND auth_rule = ?',
        account,
        JSON.stringify(rule),
      )
    )
      return 0;
    const ids = JSON.stringify(messages);
    vault.run(
      `UPDATE names SET attested = 1 WHERE id IN (SELECT name_id FROM messages WHERE id ${ANY})`,
      ids,
    );
    setRelationsStale(vault, account);
    return vault.run(`UPDATE messages SET authenticated = 1 WHERE id ${ANY}`, ids).changes;
  });
