import { dirname, resolve } from 'node:path';
import type { EngineName } from '../../boundary/closed/facts.ts';
import { createPracticeVault, createRealVault } from '../../service/create.ts';
import { tryKeyStore } from '../../vault/key-store.ts';
import { refuseIfTaken } from '../../vault/open.ts';
import { fetchModelOrSaySo } from '../fetch-model.ts';
import type { Options } from '../options.ts';
import { choosePassphrase } from '../passphrase.ts';
import { nextCommand, say } from '../print.ts';
import { usage } from '../usage.ts';

interface InitOptions extends Options {
  readonly practice?: boolean;
  readonly engine: EngineName;
  readonly keyFile?: string;
  readonly address?: string;
  readonly authserv?: string;
}

export async function init(options: InitOptions): Promise<void> {
  const engine = { name: options.engine };
  const next = (...words: string[]) => nextCommand(options, ...words);
  if (options.practice ? options.keyFile : (options.address ?? options.authserv)) {
    throw usage(
      '--address and --authserv are for a practice vault, and --key-file is for a real one.',
      'A real vault gets its addresses from "postern account add".',
    );
  }
  if (options.practice) {
    createPracticeVault(options.vault, { ...options, engine }).close();
    await fetchModelOrSaySo(engine);
    say(`Made a practice vault in ${options.vault}.`);
    say(`Next: "${next('import', 'PATH')}" to put mail in, then "${next('sync')}".`);
  } else {
    refuseIfTaken(options.vault);
    const keyFile = options.keyFile && resolve(options.keyFile);
    // Before the owner has typed a passphrase twice. A folder that init makes can hold the key file.
    if (!keyFile || dirname(keyFile) !== resolve(options.vault)) tryKeyStore(keyFile);
    const passphrase = await choosePassphrase(options);
    (await createRealVault(options.vault, { engine, passphrase, keyFile })).close();
    await fetchModelOrSaySo(engine);
    say(`Made a vault in ${options.vault}. Its key is in ${keyFile ?? 'the OS keychain'}.`);
    say(`Next: "${next('account', 'add')}".`);
  }
  if (engine.name !== 'ollama') {
    say(
      `For other languages and open questions, add a local language model: "${next('engine', 'use', 'ollama')}".`,
    );
  }
}
