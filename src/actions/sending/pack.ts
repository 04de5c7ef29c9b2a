// Composes a plan's bytes, once. Whatever may not go is left out of them and noted as a flaw. A
// flaw turns on sealed text, so it is never a refusal that the session could learn from.
import { randomUUID } from 'node:crypto';
import { domainOf, sendable } from '../../boundary/closed/address.ts';
import type { Flaw } from '../../boundary/closed/drafts.ts';
import { SECOND } from '../../boundary/closed/durations.ts';
import { sealDraft, type Addressee, type Enclosure } from '../../boundary/sealed/outgoing.ts';
import { unseal } from '../../boundary/sealed/sealed.ts';
import { compose, oneLine } from '../../mail/compose/compose.ts';
import { Parser } from '../../mail/parser.ts';
import { audienceOf, onlyInBodies } from '../../vault/addressees.ts';
import { rawOf } from '../../vault/contents.ts';
import type { Composed } from '../../vault/draft-contents.ts';
import { attachmentById } from '../../vault/messages.ts';
import type { Vault } from '../../vault/vault.ts';
import { disclosureTo } from './addressing.ts';
import type { Plan } from './plan.ts';

/** Before encoding. Few providers take more. */
const MOST_BYTES = 25 * 2 ** 20;
const MOST_CHARACTERS = 2_000_000;

export const FLAWS: Record<Flaw, string> = {
  unusable_address: 'A recipient has no plain address that mail can be sent to.',
  address_from_a_body:
    'A recipient\'s address is known only from the text of a message. To write to it, first run "postern contact add".',
  too_large: `It is past a limit: ${MOST_BYTES / 2 ** 20} MB of attachments, or 2 million characters of text.`,
  unreadable_attachment: 'An attachment could not be read.',
  secret_in_attachment:
    'An attachment holds a one-time code or a reset link, and a recipient has not seen it.',
};

export async function pack(
  vault: Vault,
  plan: Plan,
  listedDomains: readonly string[],
): Promise<{ composed: Composed; flaw: Flaw | null }> {
  const message = unseal(plan.message);
  const faults = unseal(plan.addressees).map((each) => faultOf(vault, plan, each, listedDomains));
  const fits =
    message.attachments.reduce((sum, { size }) => sum + size, 0) <= MOST_BYTES &&
    message.body.reduce((sum, { text }) => sum + text.length, 0) <= MOST_CHARACTERS;
  const files = fits ? await readFiles(vault, plan, message.attachments) : 'too_large';
  // The note can be searched for in Drafts, so it must not confirm a guess at a code.
  const noted =
    (typeof files === 'string'
      ? files
      : faults.find((each) => each !== null && each !== 'unnoted')) ??
    (faults.length === 0 ? 'unusable_address' : null);
  const flaw = noted ?? (faults.includes('unnoted') ? 'address_from_a_body' : null);

  const note = noted && `[Postern left something out. ${FLAWS[noted]}]\n\n`;
  const outgoing = {
    ...message,
    subject: { ...message.subject, text: oneLine(message.subject.text) },
    recipients: unseal(plan.addressees).map((each, at) => ({ ...each, leftOut: !!faults[at] })),
    body: [
      ...(note ? [{ by: 'owner', text: note, note: true } as const] : []),
      ...message.body.filter(({ by }) => fits || by === 'session' || by === 'owner'),
    ],
    // Named as they leave: cutting a long name can change its ending.
    attachments: (typeof files === 'string' ? [] : message.attachments).map((each) => ({
      ...each,
      name: oneLine(each.name, 200) || 'attachment',
    })),
    messageId: `${randomUUID()}@${domainOf(message.from.address)}`,
    date: Math.floor(vault.now() / SECOND) * SECOND,
  };
  const raw = await compose(outgoing, typeof files === 'string' ? [] : files);
  return { composed: sealDraft({ outgoing, raw }), flaw };
}

function faultOf(
  vault: Vault,
  { origin: { account } }: Plan,
  { address, origin }: Addressee,
  listedDomains: readonly string[],
): Flaw | 'unnoted' | null {
  if (sendable(address) !== address) return 'unusable_address';
  const vouched = origin !== 'typed' || listedDomains.includes(domainOf(address));
  const bodies = vouched ? null : onlyInBodies(vault, account, address);
  return bodies && (bodies === 'secret' ? 'unnoted' : 'address_from_a_body');
}

async function readFiles(
  vault: Vault,
  plan: Plan,
  enclosures: readonly Enclosure[],
): Promise<Uint8Array[] | Flaw> {
  if (enclosures.length === 0) return [];
  const rows = enclosures.flatMap(({ id }) => attachmentById(vault, id) ?? []);
  const files = new Map<number, Uint8Array>();
  using parser = new Parser();
  for (const message of new Set(rows.map((row) => row.message_id))) {
    const raw = rawOf(vault, message);
    const texts =
      raw && (isSeenByAll(vault, plan, message) ? [] : await parser.attachmentTexts(raw));
    if (!raw || !texts) return 'unreadable_attachment';
    for (const { id, position } of rows.filter((row) => row.message_id === message)) {
      if (texts.some(({ index, secret }) => secret && index === position)) {
        return 'secret_in_attachment';
      }
      const file = await parser.attachment(raw, position);
      if (file) files.set(id, unseal(file));
    }
  }
  const read = enclosures.flatMap(({ id }) => files.get(id) ?? []);
  return read.length === enclosures.length ? read : 'unreadable_attachment';
}

const isSeenByAll = (vault: Vault, { origin, addressees }: Plan, message: number): boolean =>
  audienceOf(vault, origin.account, addressees).every(
    ({ party, standing, discloses }) =>
      standing === 'self' ||
      (origin.resent === message && discloses === 'nothing') ||
      disclosureTo(vault, [{ messages: [message], secret: true, readers: [] }], {
        party: party ?? undefined,
      }) === 'nothing',
  );
