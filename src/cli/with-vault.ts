import { checkpoint, notAsSigned } from '../audit/checkpoints.ts';
import { logHead } from '../vault/log.ts';
import { openVault } from '../vault/open.ts';
import type { Vault } from '../vault/vault.ts';
import type { Options } from './options.ts';
import { warn } from './print.ts';

/** An operator's command opens the vault itself, so it works whether or not the service runs. */
export async function withVault<Result>(
  options: Options,
  work: (vault: Vault) => Result | Promise<Result>,
): Promise<Result> {
  using vault = openVault(options.vault);
  const before = logHead(vault)?.seq;
  try {
    return await work(vault);
  } finally {
    // What could not be signed now, as on a full disk, is signed with the next checkpoint.
    await signSince(vault, before).catch(() => undefined);
  }
}

async function signSince(vault: Vault, before: number | undefined): Promise<void> {
  if (logHead(vault)?.seq !== before && !(await checkpoint(vault))) warn(notAsSigned().message);
}
