// How often ordinary mail escalates under the default mandate, on the real classifier.
//   npx tsx bench/escalation.ts [HAM]
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../src/boundary/package-file.ts';
import { catchUp } from '../src/intake/catch-up.ts';
import { importMail } from '../src/intake/import.ts';
import { createPracticeVault, PRACTICE_SERVER } from '../src/service/create.ts';
import { allAccounts } from '../src/vault/accounts.ts';
import { escalationsIn } from '../src/vault/escalations.ts';
import { hasSign, messageById } from '../src/vault/messages.ts';
import { jsonLines } from '../test/support/json-lines.ts';
import { spamAssassin } from '../test/support/spam-assassin.ts';
import { sizes } from './measure.ts';

const [count] = sizes(400);
const FRESH = packageFile('test/labelled/fresh');
const ham = spamAssassin().filter((each) => each.ham);

const SETS: Record<string, Buffer[]> = {
  'held-out, scams left out': jsonLines(join(FRESH, 'labels.jsonl'))
    .filter(({ category }) => category !== 'scam')
    .map(({ file }) => readFileSync(join(FRESH, file))),
  'SpamAssassin ham': Array.from(
    { length: count },
    (_, n) => ham[Math.floor((n * ham.length) / count)].raw,
  ),
};

/** As if delivered just now, since old mail never escalates. */
async function* delivered(mail: Buffer[]) {
  const stamp = `Received: by ${PRACTICE_SERVER} with ESMTPS id 1; ${new Date().toUTCString()}\n`;
  for (const bytes of mail) {
    const raw = Buffer.from(stamp + bytes.toString('latin1').replace(/^From .*\n/, ''), 'latin1');
    yield {
      position: 'bench',
      raw,
      role: 'inbox' as const,
      unread: true,
      flagged: false,
      stored: 0,
    };
  }
}

const rows = {};
for (const [name, mail] of Object.entries(SETS)) {
  const folder = mkdtempSync(join(tmpdir(), 'postern-bench-'));
  const vault = createPracticeVault(folder, { engine: { name: 'embedded' } });
  const [account] = allAccounts(vault);
  await importMail(vault, account, delivered(mail));
  const { inferred, pending } = await catchUp(vault, { all: false });
  if (pending > 0) throw new Error('The classifier is missing: run "postern engine use embedded".');
  const [raised, batched] = (['raised', 'batched'] as const).map((state) =>
    escalationsIn(vault, state, [account.id]),
  );
  rows[name] = {
    messages: inferred,
    entries: raised.length,
    'in the batch': batched.length,
    'of which list mail': batched.filter(({ message }) =>
      hasSign(messageById(vault, message), 'list'),
    ).length,
  };
  vault.close();
  rmSync(folder, { recursive: true });
}
console.table(rows);
