// Real mail in any amount: the SpamAssassin corpus, repeated with fresh Message-IDs and dates.
import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MINUTE } from '../src/boundary/closed/durations.ts';
import { hashOf } from '../src/boundary/closed/hash.ts';
import { chooseEngine } from '../src/actions/choose-engine.ts';
import { CurrentEngine } from '../src/intake/current-engine.ts';
import { inferNext } from '../src/intake/infer.ts';
import { DEFAULT_POLICY, loadPolicy } from '../src/policy/load.ts';
import { installModel } from '../src/quarantine/install.ts';
import { PRACTICE_SERVER } from '../src/service/create.ts';
import { MIGRATIONS } from '../src/vault/migrations.ts';
import { openVault } from '../src/vault/open.ts';
import { spamAssassin } from '../test/support/spam-assassin.ts';
import { elapsed, succeed } from './measure.ts';

export const BENCH_FOLDER = join(tmpdir(), 'postern-bench');

/** One message every 20 minutes, so that a larger mailbox is an older one and not a busier one. */
const INTERVAL = 20 * MINUTE;
const INFERRED = 200;

/** Oldest first, ending now. A stride mixes the corpus's folders of ham and spam. */
export function* realMail(count: number): Generator<{ raw: Buffer; received: number }> {
  const corpus = spamAssassin();
  const now = Date.now();
  for (let index = 0; index < count; index++) {
    const copy = Math.floor(index / corpus.length);
    const received = now - (count - index) * INTERVAL;
    const date = new Date(received).toUTCString();
    const text = corpus[(index * 37) % corpus.length].raw
      .toString('latin1')
      .replace(/^From .*\n/, '')
      // One peer fails a whole listing over a malformed Date.
      .replace(/^Date:.*/im, `Date: ${date}`)
      .replace(/^(?:Message-Id|In-Reply-To|References):.*(?:\n[ \t].*)*/gim, (header) =>
        header.replaceAll('<', `<${copy}.`),
      );
    const delivery = `Received: by ${PRACTICE_SERVER} with ESMTPS id ${index}; ${date}\n`;
    yield { raw: Buffer.from(delivery + text, 'latin1'), received };
  }
}

/** Writes an mbox, and returns the size of the mail in it. */
function writeMbox(path: string, count: number): number {
  const file = openSync(path, 'w');
  let bytes = 0;
  for (const { raw } of realMail(count)) {
    const quoted = raw.toString('latin1').replace(/^>*From /gm, '>$&');
    writeSync(file, `From corpus Thu Jan  1 00:00:00 2026\n${quoted}\n\n`, null, 'latin1');
    bytes += raw.length;
  }
  closeSync(file);
  return bytes;
}

function folderFor(count: number): string {
  const version = hashOf([MIGRATIONS, loadPolicy(DEFAULT_POLICY), new Date().toDateString()]);
  return join(BENCH_FOLDER, `vault-${count}-${version.slice(0, 8)}`);
}

/**
 * Makes a practice vault of that many messages with `postern import`. The newest are inferred on
 * the real model; the engine is then `none`, so that nothing runs beside a measurement.
 */
export async function buildCorpusVault(count: number) {
  mkdirSync(BENCH_FOLDER, { recursive: true });
  const folder = folderFor(count);
  const building = `${folder}.${process.pid}`;
  const mbox = `${building}.mbox`;
  const mailBytes = writeMbox(mbox, count);
  await succeed(['init', '--practice', '--vault', building]);
  const importing = await elapsed(() => succeed(['import', mbox, '--vault', building]));
  rmSync(mbox);

  await inferNewest(building);
  rmSync(folder, { recursive: true, force: true });
  renameSync(building, folder);
  return { folder, mailBytes, importSeconds: importing / 1000 };
}

export async function inferNewest(folder: string): Promise<void> {
  await installModel({ name: 'embedded' }, () => {});
  const vault = openVault(folder);
  const engine = new CurrentEngine(vault);
  chooseEngine(vault, { name: 'embedded' });
  for (let turn = 0; turn < INFERRED; turn++) {
    const outcome = await inferNext(vault, engine);
    if (outcome !== 'inferred') throw new Error(`Inference was ${outcome}`);
  }
  engine.close();
  chooseEngine(vault, { name: 'none' });
  vault.close();
}

/** The same, kept between runs. */
export const corpusVault = async (count: number): Promise<string> =>
  existsSync(folderFor(count)) ? folderFor(count) : (await buildCorpusVault(count)).folder;
