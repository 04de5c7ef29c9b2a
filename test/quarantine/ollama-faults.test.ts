import type { ServerResponse } from 'node:http';
import { expect, test } from 'vitest';
import { installModel } from '../../src/quarantine/install.ts';
import { installOnOllama } from '../../src/quarantine/language-model/ollama-install.ts';
import { serverOf } from '../../src/quarantine/language-model/ollama-server.ts';
import { openEngine } from '../../src/quarantine/open.ts';
import { answering, FAIR_ANSWER, mockOllama } from '../support/mock-ollama.ts';
import { enginePolicy, readingOf } from '../support/reading.ts';

const policy = enginePolicy({ model: 'language_model' });
const reading = readingOf({ body: 'A secret' });

test.each<[string, (response: ServerResponse) => unknown]>([
  [
    'out of memory',
    (response) => response.writeHead(500).end('{"error":"no memory for A secret"}'),
  ],
  ['hanging up', (response) => response.destroy()],
  ['not Ollama', (response) => response.end('<html>A secret')],
])('a server that is %s leaves facts pending, and the next call recovers', async (_, fault) => {
  const mock = await mockOllama(fault);
  const engine = openEngine(mock.choice, policy);
  const result = await engine.infer(reading);
  expect(result).toMatchObject({ state: 'pending', facts: null });
  expect(JSON.stringify(result)).not.toContain('secret');
  mock.generate = answering(FAIR_ANSWER);
  expect((await engine.infer(reading)).state).toBe('complete');
});

test('a server that never answers is abandoned at the timeout, or when the engine closes', async () => {
  const { choice } = await mockOllama(() => {});
  const hasty = openEngine(choice, enginePolicy({ model: 'language_model', timeout_seconds: 1 }));
  expect((await hasty.infer(reading)).state).toBe('pending');
  const patient = openEngine(choice, policy);
  const call = patient.infer(reading);
  patient.close();
  expect((await call).state).toBe('pending');
});

test('a timeout longer than a timer can hold is not taken for none', async () => {
  const { choice } = await mockOllama((response) =>
    setTimeout(answering(FAIR_ANSWER), 50, response),
  );
  const patient = enginePolicy({ model: 'language_model', timeout_seconds: 9_999_999 });
  expect((await openEngine(choice, patient).infer(reading)).state).toBe('complete');
});

test('mail does not follow a redirect', async () => {
  const elsewhere = await mockOllama();
  const location = `${elsewhere.choice.url}/api/generate`;
  const { choice } = await mockOllama((response) => response.writeHead(307, { location }).end());
  expect((await openEngine(choice, policy).infer(reading)).state).toBe('pending');
  expect(elsewhere.calls).toEqual([]);
});

test("a server off the machine needs the owner's word, and then https", () => {
  const server = (url: string, offMachine?: true) => () =>
    serverOf({ name: 'ollama', url, offMachine });
  expect(server('http://localhost:11434')).not.toThrow();
  expect(server('http://[::1]:11434')).not.toThrow();
  expect(server('https://gpu.example')).toThrow('would leave this machine');
  expect(server('http://127.0.0.1.gpu.example')).toThrow('would leave this machine');
  expect(server('http://127.0.0.1@gpu.example')).toThrow('no password');
  expect(server('http://gpu.example', true)).toThrow('unencrypted');
  expect(server('https://gpu.example', true)).not.toThrow();
});

test("a cloud-backed model gets no mail without the owner's word, even if it was local before", async () => {
  const mock = await mockOllama();
  const engine = openEngine(mock.choice, policy);
  expect(await engine.ready()).toBe(true);
  mock.models = [{ ...mock.models[0], remote_host: 'https://cloud.example' }];
  expect(await engine.ready()).toBe(false);
  expect((await engine.infer(reading)).state).toBe('pending');
  await expect(installModel(mock.choice, () => {})).rejects.toThrow("Ollama's cloud");
  expect(mock.calls).toEqual([]);
  const allowed = openEngine({ ...mock.choice, offMachine: true }, policy);
  expect((await allowed.infer(reading)).state).toBe('complete');
});

test('every call has the same instructions, and no mail is in them', async () => {
  const mock = await mockOllama();
  const engine = openEngine(mock.choice, policy);
  await engine.infer(reading);
  await engine.infer(readingOf({ body: 'Another, to pat@else.example' }));
  const [first, second] = mock.calls.map(({ body }) => body);
  expect(first.prompt).toContain('A secret');
  expect(second.system).toBe(first.system);
  expect(JSON.stringify(second)).not.toContain('A secret');
});

test('a missing model is pulled with progress, and a failed pull names the fix', async () => {
  const mock = await mockOllama();
  const models = mock.models.splice(0);
  await expect(installOnOllama(mock.choice, () => {})).rejects.toThrow(/could not pull.*--model/);
  mock.pull = (response) => {
    mock.models = models;
    response.end('{"status":"x"}\n{"total":10,"completed":4}\n{"total":10,"completed":10}\n');
  };
  const seen: number[] = [];
  await installOnOllama(mock.choice, (done, total) => seen.push(done / total));
  expect(seen).toEqual([0.4, 1]);
});
