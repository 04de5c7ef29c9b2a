// What intake does in small steps, so that no call waits long for it.
import { expect, test } from 'vitest';
import { relateStaleInSteps } from '../../src/intake/relate.ts';
import { accountsWithStaleRelations, allAccounts } from '../../src/vault/accounts.ts';
import { saveContact, updateStanding } from '../../src/vault/parties.ts';
import { practice } from '../support/session.ts';

/** As a sync does it: the party changes at once, and their mail with the next pass. */
function comeToKnow(vault, address) {
  saveContact(vault, { name: address.split('@')[0], address });
  updateStanding(vault, allAccounts(vault)[0], address);
}

test('calls are answered while all mail is related again, and a change meanwhile is not lost', async () => {
  const { vault, deliver } = await practice();
  await deliver({ from: 'bo@bo.example' }, ...Array.from({ length: 600 }, () => ({})));
  const known = () => vault.column("SELECT count(*) FROM messages WHERE standing = 'contact'")[0];

  comeToKnow(vault, 'ada@ada.example');
  const pass = relateStaleInSteps(vault);
  expect(known()).toBeGreaterThan(0);
  expect(known()).toBeLessThan(600);
  comeToKnow(vault, 'bo@bo.example');
  await pass;
  expect(known()).toBe(600);

  await relateStaleInSteps(vault);
  expect(known()).toBe(601);
  expect(accountsWithStaleRelations(vault)).toEqual([]);
});

test('the word index is merged as it grows', async () => {
  const { vault, deliver, call } = await practice();
  for (let sent = 0; sent < 12; sent++) await deliver({ subject: 'Heron' });
  expect(vault.column('SELECT count(DISTINCT segid) FROM words_idx')[0]).toBeLessThan(8);
  expect((await call('search', { words: 'heron' })).messages).toHaveLength(12);
});
