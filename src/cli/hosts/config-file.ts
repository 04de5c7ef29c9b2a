// A host's own configuration file. It is the owner's, so one entry changes and the rest stays.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { usage } from '../usage.ts';
import type { Entry } from './entry.ts';

export const claudeCodeFile = (): string =>
  join(process.env['CLAUDE_CONFIG_DIR'] || homedir(), '.claude.json');

export function claudeDesktopFile(): string {
  const { APPDATA, XDG_CONFIG_HOME } = process.env;
  const folders: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(homedir(), 'Library', 'Application Support'),
    win32: APPDATA || join(homedir(), 'AppData', 'Roaming'),
  };
  const folder = folders[process.platform] ?? (XDG_CONFIG_HOME || join(homedir(), '.config'));
  return join(folder, 'Claude', 'claude_desktop_config.json');
}

const configSchema = z.looseObject({
  mcpServers: z
    .looseObject({ postern: z.looseObject({ env: z.looseObject({}).optional() }).optional() })
    .optional(),
});

/** True if it took the place of another. */
export function writeEntry(named: string, entry: Entry): boolean {
  const exists = existsSync(named);
  // Through a link, as people keep these files in a repository.
  const file = exists ? realpathSync(named) : named;
  const bytes = exists ? readFileSync(file) : Buffer.alloc(0);
  const config = parsed(bytes, named);
  const env = { ...config.mcpServers?.postern?.env, ...entry.env };
  const mcpServers = { ...config.mcpServers, postern: { ...entry, env } };

  const indent = /^[ \t]+(?=")/m.exec(bytes.toString())?.[0] ?? 2;
  const part = `${file}.${process.pid}.part`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(part, `${JSON.stringify({ ...config, mcpServers }, null, indent)}\n`, {
    mode: exists ? statSync(file).mode : 0o600,
    flush: true,
  });
  renameSync(part, file);
  return config.mcpServers?.postern !== undefined;
}

function parsed(bytes: Buffer, file: string): z.infer<typeof configSchema> {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    const config: unknown = JSON.parse(text.trim() || '{}');
    // Not zod's copy, which would put the keys in another order.
    configSchema.parse(config);
    return config as z.infer<typeof configSchema>;
  } catch {
    throw usage(
      `${file} is not the JSON that this host keeps, so it was left alone.`,
      'Mend it, or add --print and paste the entry yourself.',
    );
  }
}
