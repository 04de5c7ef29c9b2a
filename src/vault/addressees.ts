// Whom a draft is for. Addresses come in sealed, and go out sealed or as closed facts.
import { domainOf } from '../boundary/closed/address.ts';
import type { Outcome } from '../boundary/closed/drafts.ts';
import type { Letter } from '../boundary/sealed/letter.ts';
import { sealDraft, type Addressee } from '../boundary/sealed/outgoing.ts';
import { unseal, type Sealed } from '../boundary/sealed/sealed.ts';
import { SECRET_SIGNS } from './messages.ts';
import { partyByAddress } from './parties.ts';
import { findableParty } from './people.ts';
import type { Vault } from './vault.ts';

export type Addressees = Sealed<readonly Addressee[]>;

export const addresseesOf = (vault: Vault, draft: number): Addressees =>
  sealDraft(
    vault
      .all<Addressee>(
        `SELECT field, address, origin, discloses, new_to_them AS newToThem, left_out AS leftOut, outcome
         FROM draft_recipients WHERE draft_id = ? ORDER BY position`,
        draft,
      )
      .map((each) => ({ ...each, newToThem: !!each.newToThem, leftOut: !!each.leftOut })),
  );

export const partyOf = (
  vault: Vault,
  account: number,
  { address, origin }: Pick<Addressee, 'address' | 'origin'>,
) => (origin === 'typed' ? findableParty : partyByAddress)(vault, account, address);

/** The closed facts of each, as they stand now. */
export const audienceOf = (
  vault: Vault,
  account: number,
  addressees: Addressees,
  listedDomains: readonly string[] = [],
) =>
  unseal(addressees).map(({ address, origin, discloses, outcome = null }) => {
    const party = partyOf(vault, account, { address, origin });
    return {
      party: party?.id ?? null,
      standing: party?.standing ?? 'stranger',
      listedDomain: listedDomains.includes(domainOf(address)),
      origin,
      discloses,
      outcome,
    };
  });

/** One outcome for all, or one for each in the envelope's order. */
export function setOutcomes(vault: Vault, draft: number, outcomes: Outcome | null | Outcome[]) {
  const positions = vault.column<number>(
    'SELECT position FROM draft_recipients WHERE draft_id = ? AND NOT left_out ORDER BY position',
    draft,
  );
  for (const [index, position] of positions.entries()) {
    vault.run(
      'UPDATE draft_recipients SET outcome = ? WHERE draft_id = ? AND position = ?',
      Array.isArray(outcomes) ? outcomes[index] : outcomes,
      draft,
      position,
    );
  }
}

/**
 * Whether a typed address is known only from the text of inbound mail: `secret` if all of that
 * mail carries a code or a reset link.
 */
export function onlyInBodies(vault: Vault, account: number, address: string) {
  if (findableParty(vault, account, address)) return null;
  const [kind] = vault.column<'plain' | 'secret'>(
    `SELECT iif(m.signs & ${SECRET_SIGNS}, 'secret', 'plain') AS kind
     FROM mentions x JOIN messages m ON m.id = x.message_id
     WHERE x.value = ? AND +m.account_id = ? AND NOT m.own ORDER BY kind LIMIT 1`,
    address,
    account,
  );
  return kind ?? null;
}

/**
 * What Postern knows of the owner's own message if it composed it: whom it was not written to in
 * person, and whether it quotes a secret. Some providers rewrite a Message-ID, so the Date counts too.
 */
export function composedAs(vault: Vault, account: number, { messageId, date }: Letter) {
  const rows = vault.all<{ id: number; address: string; unchosen: 0 | 1; secret: 0 | 1 }>(
    `WITH handed AS (
       SELECT d.*, c.claim, c.date FROM draft_contents c JOIN drafts d USING (id)
       WHERE (c.claim = @messageId OR c.date = @date) AND d.account_id = @account AND d.attempts > 0)
     SELECT d.id, r.address, d.secret,
       r.origin = 'inherited' OR d.kind IN ('template', 'resend') OR r.outcome IS 'rejected' AS unchosen
     FROM handed d LEFT JOIN draft_recipients r ON r.draft_id = d.id
     WHERE d.claim = @messageId OR NOT EXISTS (SELECT 1 FROM handed WHERE claim = @messageId)`,
    { messageId, date, account },
  );
  return {
    drafts: rows.map(({ id }) => id),
    secret: rows.some(({ secret }) => secret),
    unchosen: rows.filter(({ unchosen }) => unchosen).map(({ address }) => address),
  };
}
