// The Ed25519 key that signs the log. Its private half is used here and given to no caller.
import { createPrivateKey, generateKeyPairSync, sign, type webcrypto } from 'node:crypto';
import { noteNewKey } from './key-ages.ts';
import { preference } from './preferences.ts';
import type { Vault } from './vault.ts';

const stored = preference<webcrypto.JsonWebKey>('signing_key', {});

export function newSigningKey(vault: Vault): void {
  stored.write(vault, generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }));
  noteNewKey(vault, 'log');
}

/** The key as it is now. It goes on signing after a new one has been made, for the handover. */
export function signingKey(vault: Vault) {
  const key = stored.read(vault);
  return {
    public: Buffer.from(key.x ?? '', 'base64url').toString('hex'),
    sign: (text: string): string =>
      sign(null, Buffer.from(text), createPrivateKey({ key, format: 'jwk' })).toString('base64url'),
  };
}
