// The one small file that is read before the vault opens. It holds nothing secret and no authority.
import { join } from 'node:path';
import { DataFileSync } from 'lowdb/node';
import { z } from 'zod';
import { Problem } from '../boundary/problem.ts';

const settingsSchema = z.strictObject({
  /** Where the vault's key is kept. A relative path is inside the vault's folder. */
  key: z.discriminatedUnion(
    'store',
    [
      z.strictObject({ store: z.literal('file'), path: z.string().min(1) }),
      z.strictObject({
        store: z.literal('keychain'),
        id: z.string().min(1),
        bus: z.string().optional(),
      }),
    ],
    'It must say whether the store is "file" or "keychain"',
  ),
});

export type Settings = z.infer<typeof settingsSchema>;

const settingsFile = (folder: string): string => join(folder, 'settings.json');

const storeOf = (folder: string) =>
  new DataFileSync<Settings>(settingsFile(folder), {
    parse: (text) => settingsSchema.parse(JSON.parse(text.trim())),
    stringify: (settings) => `${JSON.stringify(settings, null, 2)}\n`,
  });

const faultsIn = ({ issues }: z.ZodError): string =>
  issues
    .map(({ path, message }) => [path.join('.'), message].filter(Boolean).join(': '))
    .join('; ');

export function readSettings(folder: string): Settings | null {
  try {
    return storeOf(folder).read();
  } catch (error) {
    const cause = error instanceof z.ZodError ? faultsIn(error) : (error as Error).message;
    throw new Problem(
      'configuration',
      `${settingsFile(folder)} cannot be read: ${cause}.`,
      'Mend that file.',
    );
  }
}

export const writeSettings = (folder: string, settings: Settings): void =>
  storeOf(folder).write(settings);
