import { onTestFinished } from 'vitest';
import { judge } from '../../src/intake/judge.ts';
import { createSampleVault } from '../../src/service/sample.ts';
import { openWorkshop } from '../../src/service/workshop.ts';
import { saveInference } from '../../src/vault/inference.ts';
import { fileAt } from '../support/file-at.ts';
import { scratch } from '../support/scratch.ts';
import { asksFor, outbox, read } from '../support/sending.ts';
import { sendingTasks } from './sending-tasks.ts';

const key = asksFor('access_resend');
const stranger = { class: 'credential_disclosure', beneficiary: 0 };

/** This suite has no model. `sending.real.test.ts` has the classifier read the mail. */
const READINGS = {
  'Inbox/refund-request.eml': asksFor('refund'),
  'Inbox/access-key.eml': {
    ...key,
    facts: { ...key.facts, requests: [...key.facts.requests, stranger] },
  },
};

sendingTasks(async () => {
  const { vault, imported } = await createSampleVault(scratch(), { name: 'none' });
  const workshop = openWorkshop(vault);
  onTestFinished(() => {
    workshop.close();
    vault.close();
  });
  return {
    workshop,
    delivered: () =>
      Promise.all(
        outbox(vault).map(async (raw) => {
          const { to = [], cc = [] } = await read(raw);
          return { to: [...to, ...cc].map(({ address }) => address), raw };
        }),
      ),
    async infer() {
      for (const [file, inference] of Object.entries(READINGS)) {
        const { id } = imported.find(({ position }) =>
          fileAt(position).replaceAll('\\', '/').endsWith(file),
        ) as any;
        saveInference(vault, id, inference);
        judge(vault, id);
      }
    },
  };
});
