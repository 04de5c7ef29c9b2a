import { readFileSync } from 'node:fs';
import { recordCommand } from '../audit/command.ts';
import { Problem } from '../boundary/problem.ts';
import { Secret } from '../boundary/sealed/secret.ts';
import { hasPassphrase, passphraseMatches } from '../vault/passphrase.ts';
import type { Vault } from '../vault/vault.ts';
import { askSecret, atTerminal } from './ask.ts';
import type { Options } from './options.ts';
import { usage } from './usage.ts';

const SHORTEST = 8;

/** Call this before a command widens authority or erases. A practice vault asks nothing. */
export async function confirmOwner(vault: Vault, options: Options): Promise<void> {
  if (hasPassphrase(vault)) await confirmedPassphrase(vault, options);
}

export async function askPassphrase(options: Options): Promise<Secret> {
  const written = fromFile(options);
  return written === null ? askSecret("The owner's passphrase") : new Secret(written);
}

export async function confirmedPassphrase(vault: Vault, options: Options): Promise<Secret> {
  const given = await askPassphrase(options);
  if (await passphraseMatches(vault, given)) return given;
  recordCommand(vault, 'passphrase', { refused: true });
  throw new Problem(
    'refusal',
    "That is not the owner's passphrase, so nothing was changed.",
    'Give the one that was chosen at "postern init".',
  );
}

export async function choosePassphrase(options: Options): Promise<Secret> {
  const tooShort = (text: string) =>
    text.trim().length < SHORTEST ? `Use ${SHORTEST} characters or more.` : undefined;
  const written = fromFile(options);
  if (written !== null) {
    // As PowerShell writes a file. The console would never take what the owner then types.
    if (written.includes('\0') || written.includes('\ufffd'))
      throw usage(`${options.passphraseFile} is not UTF-8 text.`, 'Save it as that.');
    const remedy = tooShort(written);
    if (remedy) throw usage('The passphrase is too short.', remedy);
    return new Secret(written);
  }
  let first = '';
  await askSecret(
    'Choose a passphrase. Postern asks for it before it lets a session do more.',
    (text) => tooShort((first = text)),
  );
  return askSecret('The same again', (text) => (text === first ? undefined : 'That one differs.'));
}

/** The file's first line, or null if the owner can be asked. */
function fromFile({ passphraseFile }: Options): string | null {
  if (passphraseFile === undefined) {
    if (atTerminal()) return null;
    throw usage(
      "This needs the owner's passphrase, and there is no terminal to ask at.",
      'Run it in a terminal, or add --passphrase-file FILE.',
    );
  }
  try {
    return new TextDecoder().decode(readFileSync(passphraseFile)).split(/\r?\n|\r/)[0] ?? '';
  } catch {
    throw usage(`${passphraseFile} cannot be read.`, 'Name the file that holds the passphrase.');
  }
}
