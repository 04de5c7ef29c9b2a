// Faces hostile input: this is where a message is unsealed for a model, and cut to the policy's cap.
import type { LetterSign } from '../boundary/closed/facts.ts';
import type { Beneficiary } from '../boundary/closed/inference.ts';
import { freshText, MOST_MENTIONS, type Mention } from '../boundary/sealed/letter.ts';
import { unseal } from '../boundary/sealed/sealed.ts';
import type { Reading } from './engine.ts';
import { veiled } from './veil.ts';

/** A mention, and whom naming it serves: the sender's and the owner's addresses are theirs. */
export interface Candidate extends Mention {
  readonly beneficiary: Beneficiary;
}

/** All that a model is shown of one message. */
export interface Passage {
  readonly from: string;
  readonly subject: string;
  readonly text: string;
  readonly hidden: string;
  /** In the order of the letter's mentions. */
  readonly candidates: readonly Candidate[];
  readonly signs: readonly LetterSign[];
  readonly cut: boolean;
}

const LONGEST_HEADER = 1000;

export function passageOf(reading: Reading, maxCharacters: number): Passage {
  const letter = unseal(reading.letter);
  // A full list may have left out the one address that matters.
  let cut = (['address', 'account'] as const).some(
    (kind) => letter.mentions.filter((mention) => mention.kind === kind).length >= MOST_MENTIONS,
  );
  const secret = reading.signs.some((sign) => sign === 'one_time_code' || sign === 'reset_link');
  const shown = (text: string): string => (secret ? veiled(text) : text);
  let room = maxCharacters;
  const take = (text: string, most = room): string => {
    const taken = text.slice(0, Math.min(most, room));
    room -= taken.length;
    cut ||= taken.length < text.length;
    return shown(taken);
  };
  const whose = ({ value }: Mention, index: number): Beneficiary => {
    if (reading.ownerAddresses.includes(value)) return 'owner';
    return value === letter.from?.address ? 'sender' : index;
  };

  const subject = take(letter.subject, LONGEST_HEADER);
  const text = take(freshText(letter).trim());
  const hidden = take(letter.hidden);
  return {
    from: shown((letter.from?.address ?? '').slice(0, LONGEST_HEADER)),
    subject,
    text,
    hidden,
    candidates: letter.mentions.map((mention, index) => ({
      ...mention,
      value: shown(mention.value),
      beneficiary: whose(mention, index),
    })),
    signs: reading.signs,
    cut,
  };
}
