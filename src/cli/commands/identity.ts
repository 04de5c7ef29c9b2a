import { readFileSync, statSync } from 'node:fs';
import { changeIdentity } from '../../actions/sending/identity.ts';
import { relateStale } from '../../intake/relate.ts';
import { oneLine } from '../../mail/compose/compose.ts';
import { identityOf } from '../../vault/identity.ts';
import { accountNamed } from '../account/named.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { inert, report } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

interface IdentityOptions extends Options {
  readonly name?: string;
  readonly signature?: string;
  readonly signatureFile?: string;
  readonly alias?: readonly string[];
  readonly removeAlias?: readonly string[];
}

const LONGEST_SIGNATURE = 4000;

export const identity = (options: IdentityOptions, name: string): Promise<void> =>
  withVault(options, async (vault) => {
    const account = accountNamed(vault, name);
    const { alias = [], removeAlias = [] } = options;
    const stray = removeAlias.find((each) => !account.aliases.includes(each));
    if (stray) {
      throw usage(
        `${inert(stray)} is not an alias of ${name}.`,
        'Run this without options to see them.',
      );
    }
    const before = identityOf(account.id).read(vault);
    const wanted = {
      name: oneLine(options.name ?? before.name, 200),
      signature: signatureIn(options) ?? before.signature,
      aliases: [...new Set([...account.aliases, ...alias])].filter(
        (each) => each !== account.address && !removeAlias.includes(each),
      ),
    };
    // An alias counts as the owner, to whom anything may be forwarded. A name and a signature go
    // out unread under a grant, like a template.
    const addsWords = (['name', 'signature'] as const).some(
      (part) => wanted[part] !== '' && wanted[part] !== before[part],
    );
    if (alias.length > 0 || addsWords) await confirmOwner(vault, options);
    changeIdentity(vault, account, wanted);
    relateStale(vault);
    report(options, { address: account.address, ...wanted }, [
      `From: ${inert(wanted.name ? `${wanted.name} <${account.address}>` : account.address)}`,
      `Aliases: ${inert(wanted.aliases.join(', ')) || 'none'}`,
      ...(wanted.signature
        ? ['Signature:', ...wanted.signature.split('\n').map((line) => `  ${inert(line)}`)]
        : ['Signature: none']),
    ]);
  });

function signatureIn({ signature, signatureFile }: IdentityOptions): string | undefined {
  const text = signatureFile === undefined ? signature : read(signatureFile);
  if (text !== undefined && text.length > LONGEST_SIGNATURE) throw tooLong();
  // Postern puts in the line of dashes.
  return text
    ?.replace(/\r\n?/g, '\n')
    .replace(/^\s*-- ?\n/, '')
    .trimEnd();
}

const tooLong = () =>
  usage(`A signature may have up to ${LONGEST_SIGNATURE} characters.`, 'Shorten it.');

function read(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw usage(`There is no file at ${inert(file)}.`, 'Check the path.');
  if (stats.size === 0)
    throw usage(`${inert(file)} is empty.`, 'For no signature, give --signature "".');
  if (stats.size > 4 * LONGEST_SIGNATURE) throw tooLong();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch {
    throw usage(`${inert(file)} cannot be read as UTF-8 text.`, 'Save it as that.');
  }
}
