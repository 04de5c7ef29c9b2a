// Turns what a session asks for into a message that is ready to compose. It decides nothing.
import type { Caller } from '../../audit/caller.ts';
import { isFixed } from '../../boundary/closed/drafts.ts';
import { hashOf } from '../../boundary/closed/hash.ts';
import { idOf } from '../../boundary/closed/refs.ts';
import { isRefusal, type Refusal } from '../../boundary/closed/refusals.ts';
import { sealDraft, type Addressee, type Outgoing } from '../../boundary/sealed/outgoing.ts';
import type { Sealed } from '../../boundary/sealed/sealed.ts';
import { replyReferences } from '../../mail/compose/answering.ts';
import type { DraftRequest } from '../../server/tools/draft.ts';
import { addressesOf, type Account } from '../../vault/accounts.ts';
import { partyOf, type Addressees } from '../../vault/addressees.ts';
import { lastMessageId, type DraftOrigin } from '../../vault/drafts.ts';
import { originalsFor } from '../../vault/grant-facts.ts';
import { identityOf } from '../../vault/identity.ts';
import { accountOf } from '../../vault/mint.ts';
import { disclosureTo, PARTY_REF, wantedBy, type About, type Wanted } from './addressing.ts';
import { aboutOf, resendWording, wordingOf, type Fill } from './wording.ts';

export interface Plan {
  readonly origin: Omit<DraftOrigin, 'flaw'>;
  readonly sources: readonly number[];
  readonly addressees: Addressees;
  readonly message: Sealed<Omit<Outgoing, 'recipients' | 'messageId' | 'date'>>;
}

export function planDraft(caller: Caller, request: DraftRequest, fill: Fill): Plan | Refusal {
  const { vault, client, run } = caller;
  const { kind } = request;
  const about = request.ref ? aboutOf(caller, idOf(request.ref)) : undefined;
  if (request.ref && !about) return { refused: 'unknown_reference' };
  const account = accountFor(caller, request, about);
  if (!account) return { refused: 'not_own_address' };
  const answered = kind === 'forward' ? undefined : about;
  const original = about && kind === 'resend' ? originalFor(caller, request, about) : undefined;
  if (kind === 'resend' && !original) return { refused: 'nothing_to_resend' };

  const wording = original
    ? resendWording(caller, original)
    : wordingOf(caller, account, request, about, fill);
  if (isRefusal(wording)) return wording;
  const addressed = wantedBy(caller, account, request, answered);
  if (isRefusal(addressed)) return addressed;

  // A storefront's copy is an original only if it went to this sender.
  const sources = original && !original.row.own ? [] : wording.sources;
  const inherited = disclosureTo(vault, sources, { inheritedFrom: answered?.row.id });
  const addresseeOf = (wanted: Wanted): Addressee => {
    const party = partyOf(vault, account.id, wanted)?.id;
    const chosen = addressesOf(account).includes(wanted.address)
      ? 'nothing'
      : disclosureTo(vault, sources, { party });
    const discloses = wanted.origin === 'inherited' ? inherited : chosen;
    const hasSeenAll = sources.every(({ readers }) => readers.includes(wanted.address));
    return { ...wanted, discloses, newToThem: chosen !== 'nothing' && !hasSeenAll, leftOut: false };
  };
  return {
    origin: {
      account: account.id,
      client,
      run,
      kind,
      template: request.template ?? null,
      key: keyOf(account, request, addressed.wanted),
      terms: termsOf(caller, account, request.template),
      chosenFrom: hashOf([request.from?.toLowerCase()]),
      message: about?.row.id ?? null,
      resent: original?.row.id ?? null,
      replaces: null,
      watermark: lastMessageId(vault, account.id),
      inherits: addressed.mayInherit ? inherited : null,
      secret: wording.sources.some(({ secret }) => secret) ? 1 : 0,
    },
    sources: [about?.row.id ?? [], ...wording.sources.map(({ messages }) => messages)].flat(),
    addressees: sealDraft(addressed.wanted.map(addresseeOf)),
    message: sealDraft({
      from: { address: fromAddress(account, request, about), ...nameOf(caller, account) },
      ownAddresses: addressesOf(account),
      subject: wording.subject,
      body: wording.body,
      attachments: wording.attachments,
      references: answered ? replyReferences(answered.letter) : [],
      automatic: isFixed(kind),
    }),
  };
}

/** A message is answered from its own account. Otherwise `from` chooses, or else a recipient. */
function accountFor({ accounts }: Caller, { from, to = [] }: DraftRequest, about?: About) {
  const possible = accounts.filter(
    (account) =>
      (!about || account.id === about.row.account_id) &&
      (!from || account.name === from || addressesOf(account).includes(from.toLowerCase())),
  );
  const hinted = to.filter((each) => PARTY_REF.test(each)).map((each) => accountOf(idOf(each)));
  return (
    possible.find(({ id }) => id === hinted[0]) ??
    possible.find(({ mode }) => mode !== 'read-only') ??
    possible[0]
  );
}

/** A reply comes from the alias that was written to. */
function fromAddress(account: Account, { from }: DraftRequest, about?: About): string {
  const { letter, row } = about ?? {};
  const used = (row?.own ? [letter?.from] : [letter?.to, letter?.cc]).flat();
  return (
    [from?.toLowerCase(), ...used.map((each) => each?.address)].find(
      (address) => address && addressesOf(account).includes(address),
    ) ?? account.address
  );
}

const nameOf = ({ vault }: Caller, { id }: Account) => ({ name: identityOf(id).read(vault).name });

function originalFor(caller: Caller, { original }: DraftRequest, about: About): About | undefined {
  if (about.row.own && !original) return about;
  // The owner's own message is answered to its recipients, who never saw what came to the owner.
  const usual = about.row.own
    ? []
    : originalsFor(caller.vault, caller.policy, about.row).map(({ id }) => id);
  const id = original ? idOf(original) : usual[0];
  const found = id === undefined ? undefined : aboutOf(caller, id);
  return found && (found.row.own || usual.includes(found.row.id)) ? found : undefined;
}

/** The owner's part in a draft's words, as it stands now. */
export const termsOf = ({ vault, policy }: Caller, account: Account, template?: string | null) =>
  hashOf([
    addressesOf(account),
    identityOf(account.id).read(vault),
    policy.templates[template ?? '']?.body,
  ]);

/** The same however its recipients were written. A message is answered with one resend, of anything. */
function keyOf({ id }: Account, request: DraftRequest, wanted: readonly Wanted[]): string {
  const { kind, ref, template, subject, body, attach } = request;
  return hashOf({
    account: id,
    kind,
    message: ref && idOf(ref),
    template,
    subject: subject?.trim(),
    body: body?.trim(),
    attachments: attach?.map(idOf).sort((a, b) => a - b),
    to: wanted
      .filter(({ origin }) => origin !== 'inherited')
      .map(({ address }) => address)
      .sort(),
  });
}
