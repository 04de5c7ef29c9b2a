// Faces hostile input: whom a draft is for, and what each of them would learn from it. No address
// is ever taken from a message's text.
import { probe } from '../../audit/budget.ts';
import { inScope, type Caller } from '../../audit/caller.ts';
import { sendable } from '../../boundary/closed/address.ts';
import { bitsToList } from '../../boundary/closed/bits.ts';
import { isFixed, type Disclosure, type Origin } from '../../boundary/closed/drafts.ts';
import { idOf, refPattern } from '../../boundary/closed/refs.ts';
import { isRefusal, type Refusal } from '../../boundary/closed/refusals.ts';
import type { Letter } from '../../boundary/sealed/letter.ts';
import type { Addressee } from '../../boundary/sealed/outgoing.ts';
import type { DraftRequest } from '../../server/tools/draft.ts';
import { addressesOf, type Account } from '../../vault/accounts.ts';
import { mostMinted } from '../../vault/bits.ts';
import { hasSign, messageById, type MessageRow } from '../../vault/messages.ts';
import { addressOfParty, allContacts, partyByAddress, recipientsOf } from '../../vault/parties.ts';
import { findableParty, isUnfindable } from '../../vault/people.ts';
import type { Vault } from '../../vault/vault.ts';

/** The message that a draft answers or forwards. */
export interface About {
  readonly row: MessageRow;
  readonly letter: Letter;
}

/** Something sealed that a draft carries. */
export interface Source {
  /** What it comes from: some messages, or the name of one party. */
  readonly messages: readonly number[];
  readonly party?: number;
  readonly secret: boolean;
  readonly readers: readonly string[];
}

export type Wanted = Pick<Addressee, 'field' | 'address' | 'origin'>;

export const PARTY_REF = refPattern('party');

/** A sender cannot make a reply go to more than these. */
const MOST_INHERITED = 50;

export function wantedBy(
  caller: Caller,
  account: Account,
  request: DraftRequest,
  answered: About | undefined,
): { wanted: Wanted[]; mayInherit: boolean } | Refusal {
  const { vault } = caller;
  const sender = answered?.row.own ? undefined : answered?.letter.from?.address;
  const chosen: Wanted[] = [];
  for (const field of ['to', 'cc', 'bcc'] as const) {
    for (const written of request[field] ?? []) {
      const found = resolve(caller, account, written, answered?.row.sender_id ?? null);
      if (isRefusal(found)) return found;
      chosen.push({ field, ...found, ...(found.address === sender && { origin: 'sender' }) });
    }
  }
  const implied = answered ? impliedBy(vault, account, request, answered) : [];
  const inherited = implied.filter(({ origin }) => origin === 'inherited');
  const wanted = [
    ...implied.filter(({ origin }) => origin !== 'inherited'),
    ...chosen,
    ...inherited.filter((each) => isWorthInheriting(account, each)).slice(0, MOST_INHERITED),
  ];
  return {
    wanted: wanted.filter((each, at) => wanted.findIndex((w) => w.address === each.address) === at),
    // Closed facts alone settle this: to a session, an empty Cc must look like a full one.
    mayInherit: request.kind === 'reply_all' || inherited.length > 0,
  };
}

const isWorthInheriting = (account: Account, { address }: { address: string }): boolean =>
  sendable(address) === address && !addressesOf(account).includes(address);

/**
 * The address of a party who cannot be found may be a code. Their reference works only in an answer
 * to their own message, and that takes no unknown address: two drafts that turned out to be the
 * same would confirm a guess.
 */
function resolve(
  caller: Caller,
  account: Account,
  written: string,
  answeredParty: number | null,
): { address: string; origin: Origin } | Refusal {
  const { vault } = caller;
  if (written.includes('@')) {
    const address = sendable(written);
    if (!address) return { refused: 'invalid_address' };
    const found = guess(caller, account, address);
    if (isRefusal(found)) return found;
    return found.length === 0 && answeredParty !== null && isUnfindable(vault, answeredParty)
      ? { refused: 'recipient_not_allowed' }
      : { address, origin: 'typed' };
  }
  if (PARTY_REF.test(written)) {
    const id = idOf(written);
    const address = inScope(caller, id) && addressOfParty(vault, id);
    if (!address) return { refused: 'unknown_reference' };
    return id !== answeredParty && isUnfindable(vault, id)
      ? { refused: 'recipient_not_allowed' }
      : { address, origin: 'named' };
  }
  const [contact, other] = allContacts(vault).filter(
    ({ name }) => name.toLowerCase() === written.toLowerCase(),
  );
  return contact && !other
    ? { address: contact.address, origin: 'named' }
    : { refused: 'no_single_contact' };
}

/** What becomes of the draft tells the session whose address it typed, so that is a search. */
const guess = (caller: Caller, { id }: Account, address: string) =>
  probe(caller, {
    words: { account: id, address },
    bitsEach: 1,
    most: 1,
    bitsFor: (parties) => bitsToList(parties, mostMinted(caller.vault)),
    find: () => [findableParty(caller.vault, id, address) ?? []].flat(),
    told: (party) => party.id,
  });

/** Whom a reply goes to without being told. A template or a resend never follows Reply-To. */
function impliedBy(
  vault: Vault,
  account: Account,
  { kind, to }: DraftRequest,
  { row, letter }: About,
): Wanted[] {
  const known = (address: string) =>
    (partyByAddress(vault, account.id, address)?.standing ?? 'stranger') !== 'stranger';
  const taken = (field: Wanted['field'], from: Letter['to'], origin: Origin): Wanted[] =>
    from.map(({ address }) => ({
      field,
      address,
      origin: row.role === 'sent' && row.own && known(address) ? 'named' : origin,
    }));
  const redirected = hasSign(row, 'reply_to_differs') && !isFixed(kind);
  const sender = letter.from ? [letter.from] : [];
  const replyTo = letter.replyTo.some((each) => isWorthInheriting(account, each))
    ? letter.replyTo
    : [...sender, ...letter.replyTo];
  const first =
    row.own || redirected
      ? taken('to', row.own ? letter.to : replyTo, 'inherited')
      : taken('to', sender, 'sender');
  const others = kind === 'reply_all' ? [...letter.to, ...letter.cc] : [];
  return [...(to ? [] : first), ...taken('cc', others, 'inherited')];
}

/**
 * By closed facts alone, or a refusal would tell the session who is in a header. `inheritedFrom` is
 * the message that names this recipient in one, if that is how they came to be a recipient.
 */
export function disclosureTo(
  vault: Vault,
  sources: readonly Source[],
  { party, inheritedFrom }: { party?: number | undefined; inheritedFrom?: number | undefined },
): Disclosure {
  const sawMessage = (id: number) =>
    party !== undefined &&
    (messageById(vault, id)?.sender_id === party || recipientsOf(vault, id).includes(party));
  // A header is only a claim: it opens that message's text to them, but not a code in it.
  const unseen = sources.filter((source) =>
    source.party === undefined
      ? !source.messages.every((id) => sawMessage(id) || (id === inheritedFrom && !source.secret))
      : source.party !== party,
  );
  if (unseen.length === 0) return 'nothing';
  return unseen.some(({ secret }) => secret) ? 'secret' : 'text';
}
