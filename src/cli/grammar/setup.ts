import { Argument, Option, type Command } from 'commander';
import { ENGINES } from '../../boundary/closed/facts.ts';
import { address, authservName, json, runs, wholeNumber } from '../options.ts';

/** Only `engine use` can ask for the word and the key that the other one needs. */
const localEngine = (): Option =>
  new Option('--engine <name>', 'what reads the mail')
    .choices(ENGINES.filter((name) => name !== 'anthropic'))
    .default('embedded');

export function declareSetup(postern: Command): void {
  postern.commandsGroup('Setting up:');
  postern
    .command('demo')
    .description('watch a scripted session triage the sample mailbox')
    .addOption(localEngine())
    .action(runs(() => import('../commands/demo.ts'), 'demo'));

  postern
    .command('init')
    .description('make a vault')
    .option('--practice', 'with a local mailbox to import into, and no credential')
    .option('--key-file <file>', 'create this file for the key, on a server with no keychain')
    .addOption(localEngine())
    .option(
      '--address <address>',
      "the practice mailbox's own address (default: owner@postern.example)",
      address,
    )
    .option(
      '--authserv <host>',
      'whose Authentication-Results the practice mailbox believes (default: mx.postern.example)',
      authservName,
    )
    .action(runs(() => import('../commands/init.ts'), 'init'));

  postern
    .command('engine')
    .description('choose what reads the mail')
    .command('use')
    .description('switch to an engine, and fetch its model if it is missing')
    .addArgument(new Argument('<name>', 'the engine').choices(ENGINES))
    .option(
      '--model <model>',
      "an encoder's hub name or folder for embedded; otherwise a language model's name",
    )
    .option('--url <url>', "the language model's server")
    .option('--off-machine', 'allow mail to leave this machine, for that server or its cloud')
    .option('--parallel <calls>', 'how many messages the server gets at once', wholeNumber)
    .option('--key-stdin', "read Anthropic's API key from stdin")
    .action(runs(() => import('../commands/engine.ts'), 'use'));

  postern
    .command('eval')
    .description('measure how right the engine is on labelled mail')
    .argument('[folder]', 'with a labels.jsonl (default: the sample mailbox)')
    .option('--corrections', 'use what the owner corrected or marked hostile in the console')
    .addOption(
      new Option('--engine <name>', "try this one, not the vault's").choices([
        'embedded',
        'ollama',
      ]),
    )
    .option('--model <model>', "that engine's model")
    .option('--url <url>', 'where Ollama listens, on this machine')
    .option('--policy <folder>', 'try this policy, not the adopted one')
    .option('--limit <cases>', 'take only so many, evenly spaced', wholeNumber)
    .option('--save <file>', 'keep the result in a new file')
    .option('--compare <file>', 'set it against a saved result')
    .addOption(json())
    .action(runs(() => import('../commands/eval.ts'), 'run'));
}
