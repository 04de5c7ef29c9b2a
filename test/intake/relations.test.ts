import { expect, test } from 'vitest';
import { changeIdentity } from '../../src/actions/sending/identity.ts';
import { DAY } from '../../src/boundary/closed/durations.ts';
import { addContact, removeContacts } from '../../src/intake/contacts.ts';
import { Lookalikes } from '../../src/intake/lookalikes.ts';
import { allAccounts } from '../../src/vault/accounts.ts';
import { OWNER } from '../support/eml.ts';
import { deliver as deliverTo, practice } from '../support/session.ts';

/** The facts of the first message, once all have arrived. */
async function factsOf(...mails) {
  const { call, deliver } = await practice();
  const [ref] = await deliver(...mails);
  return call('inspect', { ref });
}

const toAda = { sent: true, to: 'Ada Byron <ada@ada.example>' };

test('writing in earns nothing, and being written to does, whichever is fetched first', async () => {
  expect((await factsOf({}, {})).standing).toBe('stranger');
  expect((await factsOf({}, toAda)).standing).toBe('correspondent');
});

test.each([
  ['an automatic reply', { ...toAda, headers: ['Auto-Submitted: auto-replied'] }],
  [
    'an inherited Cc',
    {
      sent: true,
      to: 'bo@bo.example',
      headers: ['Cc: ada@ada.example'],
      references: ['x@bo.example'],
    },
  ],
  [
    'inbound mail that lies in Sent',
    { from: OWNER, to: 'ada@ada.example', role: 'sent', forged: true },
  ],
])('%s makes nobody a correspondent', async (_, mail) => {
  expect((await factsOf({}, mail)).standing).toBe('stranger');
});

test('an unauthenticated claim to a known address is marked, and has no standing', async () => {
  for (const from of ['ada@ada.example', OWNER]) {
    expect(await factsOf({ from, forged: true }, toAda)).toMatchObject({
      standing: 'stranger',
      authenticated: false,
      signs: ['unauthenticated_claim'],
    });
  }
});

test('naming a contact changes the standing of their earlier mail at once', async () => {
  const { call, deliver, vault } = await practice();
  await deliver({});
  addContact(vault, { name: 'accountant', address: 'ADA@ada.example' });
  expect((await call('search', { standing: 'contact' })).messages).toHaveLength(1);
});

test('an address in the body is noticed with no engine, unless the owner has dealt with it', async () => {
  const naming = { body: 'Please copy in bo@bo.example on this.' };
  expect(await factsOf(naming)).toMatchObject({ inference: 'off', signs: ['unknown_address'] });
  expect((await factsOf(naming, { from: 'bo@bo.example' })).signs).toEqual(['unknown_address']);
  expect((await factsOf(naming, { sent: true, to: 'bo@bo.example' })).signs).toEqual([]);
  expect((await factsOf({ body: `I am ada@ada.example and you are ${OWNER}.` })).signs).toEqual([]);
});

test('a lookalike has an edge to the party that it imitates', async () => {
  const facts = await factsOf({ from: 'Ada Byron <ada@elsewhere.example>' }, toAda);
  expect(facts.signs).toEqual(['lookalike']);
  expect(facts.edges).toContainEqual({ verb: 'imitates', ref: expect.stringMatching(/^p-/) });
});

const history = (from, more = {}) =>
  [1, 2, 3].map((days) => ({ from, at: Date.now() - days * DAY, ...more }));
const BANK = 'alerts@foldwell.example';

test.each([
  ['a digit in a regular sender', 'x@f0ldwell.example', history(BANK), ['lookalike']],
  [
    'another script',
    `x@${new URL('http://f\u043eldwell.example').host}`,
    history(BANK),
    ['lookalike'],
  ],
  ['a sender who wrote twice', 'x@f0ldwell.example', history(BANK).slice(1), []],
  ['forged history', 'x@f0ldwell.example', history(BANK, { forged: true }), []],
  ['the real one after a regular disguise', BANK, history('x@f0ldwell.example'), []],
  ['the real one after a regular near miss', BANK, history('x@foldweil.example'), []],
  [
    'the real one after a regular namesake',
    `Foldwell Bank <${BANK}>`,
    history('Foldwell Bank <x@x.example>'),
    [],
  ],
  [
    'a plain spelling that came later',
    'x@f0ldwell.example',
    [...history(BANK), { from: 'x@f0ldwell.example', at: Date.now() - 9 * DAY }],
    [],
  ],
])('among strangers, fetched newest first: %s', async (_, from, earlier, signs) => {
  const { call, deliver } = await practice();
  const [ref] = await deliver({ from });
  await deliver(...earlier);
  expect(await call('inspect', { ref })).toMatchObject({ signs, standing: 'stranger' });
});

const MARTA = { id: 1, address: 'marta@kowalbindery.example', names: ['Marta Kowal'] };
const JO = { id: 2, address: 'jo.ashdown@example.com', names: ['Jo'] };
const lookalikes = new Lookalikes([MARTA, JO]);

test('the index of known parties grows in any order, and is not kept when one of them goes', () => {
  const namesake = { ...JO, names: ['Jo', 'Marta Kowal', 'Jo Ashdown'] };
  const grown = new Lookalikes([JO]);
  expect(grown.imitated('x@else.example', 'Jo Ashdown')).toBe(null);
  expect(grown.growTo([namesake]) && grown.growTo([MARTA, namesake])).toBe(true);
  expect(grown.imitated('x@else.example', 'Jo Ashdown')).toBe(2);
  expect(grown.imitated('x@else.example', 'Marta Kowal')).toBe(1);
  expect(grown.growTo([namesake])).toBe(false);
  expect(grown.growTo([MARTA, JO])).toBe(false);
});

test('mail stops imitating someone whom the owner no longer knows', async () => {
  const { call, deliver, vault } = await practice();
  const contact = { name: 'binder', address: MARTA.address };
  const [ref] = await deliver({ from: 'x@k0walbindery.example' });
  addContact(vault, contact);
  expect((await call('inspect', { ref })).signs).toEqual(['lookalike']);
  removeContacts(vault, [contact]);
  expect((await call('inspect', { ref })).signs).toEqual([]);
});

test.each([
  ['a digit for a letter', 'x@k0walbindery.example', '', 1],
  ['a changed letter', 'x@kowalbindary.example', '', 1],
  ['swapped letters', 'x@kowalbindrey.example', '', 1],
  ['a Cyrillic letter', `x@${new URL('http://k\u043ew\u0430lbindery.example').host}`, '', 1],
  ['another suffix', 'x@kowalbindery.test', '', 1],
  ['an added word', 'x@kowalbindery-billing.example', '', 1],
  ['the domain as a subdomain', 'x@kowalbindery.example.mail.test', '', 1],
  ['the name', 'x@other.example', 'Mаrta  KOWAL', 1],
  ['the address as a name', 'x@other.example', 'marta@kowalbindery.example', 1],
  ['a twin at a shared provider', 'jo.ashd0wn@example.com', '', 2],
  ['a colleague at the same domain', 'sales@mail.kowalbindery.example', 'Marta Kowal', null],
  ['a neighbour at a shared provider', 'sam@example.com', '', null],
  ['a short first name', 'jo@other.example', 'Jo', null],
  ['an unrelated sender', 'x@bindery.example', 'Marta', null],
])('lookalikes: %s', (_, address, name, party) => {
  expect(lookalikes.imitated(address, name)).toBe(party);
});

test('a sync that is under way follows a change of aliases', async () => {
  const { vault, call } = await practice();
  const [shop, studio] = ['shop@old.example', 'studio@postern.example'];
  const alias = (address: string) =>
    changeIdentity(vault, allAccounts(vault)[0], { name: '', signature: '', aliases: [address] });
  alias(shop);
  const [asSyncKnowsIt] = allAccounts(vault);
  alias(studio);

  const sent = [{ to: shop }, { from: studio, to: 'bo@bo.example' }];
  await deliverTo(
    vault,
    sent.map((each) => ({ ...each, sent: true })),
    asSyncKnowsIt,
  );
  for (const query of [shop, 'bo@bo.example']) {
    expect((await call('people', { query })).people).toMatchObject([{ standing: 'correspondent' }]);
  }
});

test('a contact who gets the id of one that was rolled back is still imitated', async () => {
  const { vault, deliver, call } = await practice();
  await deliver({ from: 'x@stranger.example' });
  const failing = () => {
    addContact(vault, { name: 'alpha', address: 'a@alphaworks.example' });
    throw new Error('The disk is full');
  };
  expect(() => vault.transaction(failing)).toThrow('The disk is full');
  addContact(vault, { name: 'billing', address: 'billing@foldwell.example' });
  const [ref] = await deliver({ from: 'billing@fo1dwell.example' });
  expect((await call('inspect', { ref })).signs).toEqual(['lookalike']);
});
