import { readdirSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { installModel } from '../../src/quarantine/install.ts';
import { openEngine } from '../../src/quarantine/open.ts';
import { enginePolicy, readingOf } from '../support/reading.ts';
import { scratch } from '../support/scratch.ts';

const embedded = { name: 'embedded' } as const;
const install = (model?: string) => installModel({ ...embedded, model }, () => {});
let folder: string;

beforeEach(() => {
  folder = scratch();
  vi.stubEnv('POSTERN_MODELS', folder);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

test('without its model the engine is not ready, and facts are pending', async () => {
  const engine = openEngine(embedded, enginePolicy());
  expect(await engine.ready()).toBe(false);
  expect((await engine.infer(readingOf({ body: 'Hello' }))).state).toBe('pending');
});

test.each([
  ['no network', () => Promise.reject(new TypeError('fetch failed')), /out of reach.*engine use/],
  ['a refusal', async () => new Response('', { status: 404 }), /answered 404.*Check the name/],
  ['a sign-in page', async () => new Response('<html>'), /does not have the hash/],
])('%s is a clear problem, and nothing is kept', async (_, fetch, message) => {
  vi.stubGlobal('fetch', fetch);
  await expect(install()).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

test("an owner's folder that lacks a file is named, and nothing is fetched", async () => {
  const fetch = vi.fn();
  vi.stubGlobal('fetch', fetch);
  await expect(install(folder)).rejects.toThrow(/lacks onnx\/model_quantized.onnx/);
  expect(fetch).not.toHaveBeenCalled();
});
