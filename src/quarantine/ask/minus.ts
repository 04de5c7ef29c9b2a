// Tells a minus from a bullet, a range or a dash. Faces hostile input, in the capped child.

/** The signs that an amount may have, likelier first, given what stands before and after it. */
export function signsOf(lead: string, written: string, rest: string): readonly number[] {
  const either = [1, -1];
  if (/^[a-z.]+[-–]\d/i.test(written)) return either;
  if (/^\D+[-–−]\d/.test(written)) return [-1];
  // Ledgers write "20.00-".
  if (/[.,]\d\d$/.test(written) && /^[-−](?:$| [A-Z]{3}\b| ?[€£$]$)/.test(rest)) return either;
  if (/(?:^|\D )− ?$|(?:\b(?:is|was|of|at)|:) minus $/i.test(lead)) return [-1];
  // "£10 -£20" is a range or a row, and "-£20 for the taxi" may be an item of a list.
  if (/(?:[\d\p{Sc}] [-–−]|:[-–]|: - )$/u.test(lead)) return either;
  if (/^[-–]$/.test(lead) && /\p{L}/u.test(rest)) return either;
  return /(?:^|[ (=])[-–−]$/.test(lead) ? [-1] : [1];
}
