// How a host starts the relay. Hosts strip the environment, so every path is absolute.
import { modelsFolder } from '../../quarantine/encoder/files.ts';
import { THIS_PROGRAM } from '../../service/installation.ts';
import type { Target } from '../commands/mcp.ts';

export interface Entry {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

/** What a service needs of the owner's environment: where the models were fetched to. */
export const serviceEnvironment = (): Entry['env'] => ({ POSTERN_MODELS: modelsFolder() });

export const relayEntry = ({ vault, socket }: Target): Entry => ({
  command: THIS_PROGRAM.node,
  args: [THIS_PROGRAM.main, 'mcp', ...(socket ? ['--socket', socket] : ['--vault', vault])],
  env: socket ? {} : serviceEnvironment(),
});
