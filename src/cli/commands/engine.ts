import { chooseEngine, revokeModelKey, rotateModelKey } from '../../actions/choose-engine.ts';
import type { EngineName } from '../../boundary/closed/facts.ts';
import type { EngineChoice } from '../../boundary/engine-choice.ts';
import type { Secret } from '../../boundary/sealed/secret.ts';
import { checkKey } from '../../quarantine/language-model/anthropic-server.ts';
import { engineChoice } from '../../vault/engine-choice.ts';
import type { Vault } from '../../vault/vault.ts';
import { secretFrom } from '../account/credentials.ts';
import { choiceFrom, destinationOf, type ChoiceOptions } from '../choice.ts';
import { fetchModel } from '../fetch-model.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { say } from '../print.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

type UseOptions = Options & ChoiceOptions;

const OLD_KEY = 'Only Anthropic can make the old key useless: disable it in the Claude Console.';

export async function use(options: UseOptions, name: EngineName): Promise<void> {
  const choice = choiceFrom(name, options);
  const destination = destinationOf(choice);
  const before = await withVault(options, async (vault) => {
    // Loopback too: whoever listens on that port gets the mail, and it may be a tunnel.
    if (destination) await confirmOwner(vault, options);
    const key = name === 'anthropic' ? await workingKey(choice, options) : undefined;
    await fetchModel(choice);
    const { name: was } = engineChoice.read(vault);
    chooseEngine(vault, choice, key);
    return was;
  });
  say(`The engine is now ${name}.`);
  if (destination && choice.offMachine)
    say(`Mail goes to ${destination.host}. "postern engine use embedded" stops that.`);
  if (before === 'anthropic' && name !== before) say(`Postern has dropped the API key. ${OLD_KEY}`);
}

async function workingKey(choice: EngineChoice, { keyStdin }: UseOptions): Promise<Secret> {
  const key = await secretFrom(keyStdin, 'The API key', '--key-stdin');
  await checkKey(choice, key);
  return key;
}

function keyedChoice(vault: Vault): EngineChoice {
  const choice = engineChoice.read(vault);
  if (choice.name === 'anthropic') return choice;
  throw usage(`The engine ${choice.name} has no key.`, 'There is nothing to do.');
}

export const rotateKey = (options: UseOptions): Promise<void> =>
  withVault(options, async (vault) => {
    const choice = keyedChoice(vault);
    await confirmOwner(vault, options);
    rotateModelKey(vault, await workingKey(choice, options));
    say(`The new API key works. ${OLD_KEY}`);
  });

export const revokeKey = (options: Options): Promise<void> =>
  withVault(options, (vault) => {
    keyedChoice(vault);
    revokeModelKey(vault);
    say(`Postern has dropped the API key. ${OLD_KEY}`);
    say(
      'Mail that needs the language model waits for "postern keys rotate model", or another engine.',
    );
  });
