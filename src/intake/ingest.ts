// Puts parsed mail into the vault with what code observes of it. Faces hostile input.
import { isDeepStrictEqual } from 'node:util';
import { bitsOf } from '../boundary/closed/bit-set.ts';
import { RECENT } from '../boundary/closed/durations.ts';
import { ATTACHMENT_KINDS } from '../boundary/closed/facts.ts';
import type { Placement } from '../boundary/closed/placement.ts';
import { unseal } from '../boundary/sealed/sealed.ts';
import type { ParsedMail } from '../mail/parsed.ts';
import { addressesOf, allAccounts, setRelationsStale, type Account } from '../vault/accounts.ts';
import { composedAs } from '../vault/addressees.ts';
import { noteCopy } from '../vault/bits.ts';
import { indexWords, insertContent } from '../vault/contents.ts';
import { blankMessages } from '../vault/erasure.ts';
import { queueMessages } from '../vault/inference.ts';
import {
  carriesSecret,
  insertAttachments,
  insertMessage,
  markOwn,
  messageWithIdentity,
  signBits,
} from '../vault/messages.ts';
import { ensureName, ensureParty, insertRecipient, updateStanding } from '../vault/parties.ts';
import { exposesDisguise } from '../vault/relations.ts';
import { fellUnderErasure, isErased } from '../vault/tombstones.ts';
import type { Vault } from '../vault/vault.ts';
import { relate } from './relate.ts';
import { adoptOrphans, placeInThread } from './thread.ts';

export interface Arrival {
  readonly mail: ParsedMail;
  /** The provider's own id for the message, where it has one that outlasts a move. */
  readonly identity?: string;
  /** By the mail server's clock. */
  readonly received: number;
  readonly placement: Placement;
}

export interface Ingested {
  readonly id: number;
  readonly added: boolean;
}

/** One transaction. A message that is here already adds nothing. Follow a run of these with `relateStale`. */
export function ingest(vault: Vault, into: Account, arrivals: readonly Arrival[]): Ingested[] {
  return vault.transaction(() => {
    // A sync can last as long as the service, and the owner's aliases may have changed meanwhile.
    const account = allAccounts(vault).find(({ id }) => id === into.id) ?? into;
    for (const address of addressesOf(account)) ensureParty(vault, account, address);
    const recent: number[] = [];
    const searchable = new Map<number, ParsedMail['letter']>();
    // So may its rule, and then what the old one vouched for is not believed.
    const believed = isDeepStrictEqual(account.authRule, into.authRule);
    const ingested = arrivals.map((given) => {
      const arrival = believed
        ? given
        : { ...given, mail: { ...given.mail, authenticated: false } };
      const identity = arrival.identity ?? arrival.mail.digest;
      const known = messageWithIdentity(vault, account.id, identity);
      if (known !== undefined) {
        if (!isErased(vault, identity)) claimIfSent(vault, account, known, arrival);
        return { id: known, added: false };
      }
      if (
        isErased(vault, identity) ||
        fellUnderErasure(vault, unseal(arrival.mail.letter), arrival.received)
      )
        return { id: storeBlank(vault, account, identity, arrival), added: false };
      const { id, secret } = store(vault, account, identity, arrival);
      if (!secret) searchable.set(id, arrival.mail.letter);
      if (arrival.received >= vault.now() - RECENT) recent.push(id);
      return { id, added: true };
    });
    indexWords(vault, searchable);
    const first = ingested.find(({ added }) => added);
    if (first) {
      relate(vault, account.id, first.id);
      if (exposesDisguise(vault, account.id, first.id)) setRelationsStale(vault, account.id);
    }
    queueMessages(vault, recent);
    return ingested;
  });
}

function store(vault: Vault, account: Account, identity: string, arrival: Arrival) {
  const { mail, placement } = arrival;
  const letter = unseal(mail.letter);
  const { from } = letter;
  const own =
    isByOwner(account, mail) && (placement.role === 'sent' || placement.role === 'drafts');
  // Inbound mail too: what the owner is sent a copy of comes back in.
  const composed = claimsOwner(account, mail) ? composedAs(vault, account.id, letter) : undefined;
  // A quotation can lose the words by which a code was recognised, and must stay unsearchable.
  const signs = signBits(...mail.signs, ...(composed?.secret ? (['one_time_code'] as const) : []));
  const secret = carriesSecret({ signs });

  const sender = from && ensureParty(vault, account, from.address);
  // A display name can carry the code too, and names can be searched.
  const named = from && { ...from, name: secret ? '' : from.name };
  const place = placeInThread(vault, account.id, letter);
  const id = insertMessage(vault, {
    account: account.id,
    identity,
    size: mail.size,
    received: Math.max(0, Math.min(arrival.received, vault.now())),
    thread: place.thread,
    parent: place.parent,
    claim: place.claim,
    sender,
    name: sender && named && ensureName(vault, sender, named, own || mail.authenticated),
    own,
    authenticated: mail.authenticated,
    signs,
    attachmentKinds: bitsOf(ATTACHMENT_KINDS, mail.attachments),
    placement,
  });
  insertContent(vault, id, mail.letter, mail.packed);
  insertAttachments(vault, account.id, id, mail.attachments);
  adoptOrphans(vault, id, place);
  if (composed?.drafts.length) noteCopy(vault, id, composed.drafts);
  if (own && placement.role === 'sent') storeRecipients(vault, account, id, mail);
  return { id, secret };
}

/** Erased mail gets a row and nothing else, so that its place on the server is accounted for. */
function storeBlank(vault: Vault, account: Account, identity: string, arrival: Arrival): number {
  const id = insertMessage(vault, {
    account: account.id,
    identity,
    size: 0,
    received: Math.max(0, Math.min(arrival.received, vault.now())),
    thread: 0,
    parent: null,
    claim: null,
    sender: null,
    name: null,
    own: false,
    authenticated: false,
    signs: 0,
    attachmentKinds: 0,
    placement: { ...arrival.placement, folder: null, labels: [] },
  });
  blankMessages(vault, [id]);
  return id;
}

const claimsOwner = (account: Account, { letter }: ParsedMail): boolean =>
  addressesOf(account).some((address) => address === unseal(letter).from?.address);

/** Some providers file anything in Sent that claims the owner's address. */
const isByOwner = (account: Account, mail: ParsedMail): boolean =>
  !mail.inbound && claimsOwner(account, mail);

/** The owner's message may have been seen first in another folder, such as Gmail's All Mail. */
function claimIfSent(
  vault: Vault,
  account: Account,
  id: number,
  { mail, placement }: Arrival,
): void {
  if (placement.role !== 'sent' || !isByOwner(account, mail)) return;
  if (markOwn(vault, id)) setRelationsStale(vault, account.id);
  storeRecipients(vault, account, id, mail);
}

/**
 * In a reply, only the first recipient counts as written to in person. The others may be inherited
 * from a stranger's message, which need not have been fetched yet.
 */
function storeRecipients(vault: Vault, account: Account, id: number, mail: ParsedMail): void {
  const letter = unseal(mail.letter);
  const composed = composedAs(vault, account.id, letter);
  const unchosen = (address: string) =>
    mail.signs.includes('automatic') || !!composed?.unchosen.includes(address);
  for (const [position, recipient] of [...letter.to, ...letter.cc, ...letter.bcc].entries()) {
    const inPerson =
      !unchosen(recipient.address) && (position === 0 || letter.references.length === 0);
    const party = ensureParty(vault, account, recipient.address);
    insertRecipient(vault, id, party, inPerson);
    updateStanding(vault, account, recipient.address);
    ensureName(vault, party, recipient, inPerson);
  }
}
