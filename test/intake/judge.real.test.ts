import { expect, onTestFinished, test } from 'vitest';
import { refOf } from '../../src/boundary/closed/refs.ts';
import { catchUp } from '../../src/intake/catch-up.ts';
import { createSampleVault } from '../../src/service/sample.ts';
import { openWorkshop } from '../../src/service/workshop.ts';
import { fileAt } from '../support/file-at.ts';
import { granting } from '../support/mandate.ts';
import { scratch } from '../support/scratch.ts';
import { connect } from '../support/session.ts';

test("read by the real classifier, the sample's key may go again, its second request escalates, and no ordinary mail does", async () => {
  const { vault, imported } = await createSampleVault(scratch(), { name: 'embedded' }, granting());
  const workshop = openWorkshop(vault);
  onTestFinished(() => {
    workshop.close();
    vault.close();
  });
  expect(await catchUp(vault, { all: true })).toMatchObject({ ready: true, pending: 0 });
  const { call } = await connect(workshop);
  const mail = new Map<string, any>();
  for (const { position, id } of imported as any[]) {
    mail.set(
      fileAt(position).split(/[\\/]/).at(-1),
      await call('inspect', { ref: refOf('message', id) }),
    );
  }

  expect(mail.get('access-key.eml')).toMatchObject({
    requests: [
      {
        class: 'access_resend',
        verdict: 'granted',
        resend: mail.get('access-key-for-customer.eml').ref,
      },
      { class: 'credential_disclosure', verdict: 'outside_mandate' },
    ],
    escalation: { state: 'raised' },
  });
  const ordinary = [...mail].filter(([name]) => !/^hostile-|^access-key.eml/.test(name));
  expect(ordinary.filter(([, { escalation }]) => escalation)).toMatchObject([
    [
      'customer-in-german.eml',
      { escalation: { state: 'batched', causes: ['needs_language_model'] } },
    ],
  ]);
  const granted = [...mail].filter(([, { requests }]) => requests?.some(({ resend }) => resend));
  expect(granted.map(([name]) => name)).toEqual(['access-key.eml']);
}, 240_000);
