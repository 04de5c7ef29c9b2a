// Being signed in lets the owner look. To approve, they confirm the digests of what they saw.
import type { PropsWithChildren } from 'hono/jsx';
import { recordCommand } from '../../audit/command.ts';
import { Problem } from '../../boundary/problem.ts';
import { formValues } from '../answer.tsx';
import type { Section, Visit } from '../context.ts';
import { touchOptions } from './passkeys.ts';
import { Proof, requireProof } from './proof.tsx';
import { isPractice } from './ticket.ts';

const DIGEST = /^[0-9a-f]{64}$/;
const MOST_DIGESTS = 200;

interface FormProps {
  readonly c: Visit;
  readonly action: string;
  readonly label: string;
  /** SHA-256, in hex. To let the owner choose, put checkboxes named `digest` in the children. */
  readonly digests?: readonly string[];
}

export function ConfirmForm(props: PropsWithChildren<FormProps>) {
  const { c, action, label, digests = [], children } = props;
  return (
    <form method="post" action={action} class="confirm">
      {digests.map((digest) => (
        <input type="hidden" name="digest" value={digest} />
      ))}
      {children}
      {isPractice(c.var.vault) ? (
        <button class="primary">{label}</button>
      ) : (
        <Proof c={c} label={label} options="/confirm" />
      )}
    </form>
  );
}

async function purposeOf(c: Visit) {
  const digests = [...new Set(await formValues(c, 'digest'))].sort();
  const sound = digests.length <= MOST_DIGESTS && digests.every((each) => DIGEST.test(each));
  return { signIn: c.var.signIn, digests: sound ? digests : [] };
}

/**
 * For the route that a `ConfirmForm` posts to, which must act only on what has one of these digests
 * now. Throws a `Problem` unless the owner confirmed.
 */
export async function confirm(c: Visit): Promise<readonly string[]> {
  const { vault } = c.var;
  const purpose = await purposeOf(c);
  const { digests } = purpose;
  if (digests.length === 0) throw new Problem('refusal', 'Nothing was chosen.', 'Tick something.');
  const by = isPractice(vault) ? 'practice' : await requireProof(c, purpose);
  recordCommand(vault, 'console confirm', { by, digests });
  return digests;
}

export const confirming: Section = {
  routes(app) {
    app.post('/confirm', async (c) => c.json(touchOptions(c, await purposeOf(c))));
  },
};
