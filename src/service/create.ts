import { adoptPolicy } from '../actions/adopt.ts';
import { recordCommand } from '../audit/command.ts';
import { beginSigning } from '../audit/checkpoints.ts';
import type { EngineChoice } from '../boundary/engine-choice.ts';
import type { Secret } from '../boundary/sealed/secret.ts';
import { DEFAULT_POLICY, loadPolicy } from '../policy/load.ts';
import type { Policy } from '../policy/policy.ts';
import { insertAccount } from '../vault/accounts.ts';
import { engineChoice } from '../vault/engine-choice.ts';
import { noteNewKey } from '../vault/key-ages.ts';
import { newKeychainStore } from '../vault/key-store.ts';
import { createVault } from '../vault/open.ts';
import { passphraseVerifier, verifierOf } from '../vault/passphrase.ts';
import type { Vault } from '../vault/vault.ts';

const PRACTICE_ADDRESS = 'owner@postern.example';
export const PRACTICE_SERVER = 'mx.postern.example';

export interface Practice {
  readonly engine: EngineChoice;
  readonly address?: string | undefined;
  /** The receiving server whose Authentication-Results are believed. */
  readonly authserv?: string | undefined;
}

/** A vault with one local mailbox and no credential. Its key lies in a file beside it. */
export function createPracticeVault(
  folder: string,
  practice: Practice,
  policy = loadPolicy(DEFAULT_POLICY),
): Vault {
  const vault = createVault(folder, { key: { store: 'file', path: 'vault.key' } });
  furnishForPractice(vault, practice, policy);
  return begun(vault);
}

export function furnishForPractice(vault: Vault, practice: Practice, policy: Policy): void {
  const { engine, address = PRACTICE_ADDRESS, authserv = PRACTICE_SERVER } = practice;
  vault.durably(() => {
    adoptPolicy(vault, policy);
    engineChoice.write(vault, engine);
    insertAccount(vault, {
      name: 'practice',
      kind: 'local',
      address: address.toLowerCase(),
      aliases: [],
      mode: 'send',
      authRule: { authservId: authserv.toLowerCase() },
    });
    recordCommand(vault, 'init', { practice: true, engine: engine.name });
  });
}

export interface Real {
  readonly engine: EngineChoice;
  readonly passphrase: Secret;
  /** An absolute path. Without one, the key goes into the OS keychain. */
  readonly keyFile?: string | undefined;
}

/** A vault for real accounts, with none yet. */
export async function createRealVault(
  folder: string,
  { engine, passphrase, keyFile }: Real,
): Promise<Vault> {
  const verifier = await verifierOf(passphrase);
  const key = keyFile ? ({ store: 'file', path: keyFile } as const) : newKeychainStore();
  const vault = createVault(folder, { key });
  vault.durably(() => {
    adoptPolicy(vault, loadPolicy(DEFAULT_POLICY));
    engineChoice.write(vault, engine);
    passphraseVerifier.write(vault, verifier);
    recordCommand(vault, 'init', { practice: false, engine: engine.name, key: key.store });
  });
  return begun(vault);
}

function begun(vault: Vault): Vault {
  noteNewKey(vault, 'vault');
  beginSigning(vault);
  return vault;
}
