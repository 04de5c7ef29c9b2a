// The rules for reaching Anthropic's API. Only the owner's choice says where mail and the key go.
import type { Anthropic } from '@anthropic-ai/sdk';
import { Problem } from '../../boundary/problem.ts';
import { reveal, type Secret } from '../../boundary/sealed/secret.ts';
import type { EngineChoice } from '../engine.ts';
import { addressOf, leavesMachine } from './address.ts';

const PROBE_MS = 10_000;

/** It does not think first, which the policy's small caps on output leave no room for. */
export const claudeOf = (choice: EngineChoice): string => choice.model ?? 'claude-haiku-4-5';

/** A server on loopback needs the owner's word too: it can only be a relay. */
export function apiOf(choice: EngineChoice): URL {
  if (!choice.offMachine) throw leavesMachine('Anthropic runs the model');
  return addressOf(choice, 'https://api.anthropic.com');
}

/** Whatever is left unset here, the SDK would take from the environment. */
export async function clientFor(choice: EngineChoice, key: Secret): Promise<Anthropic> {
  const baseURL = apiOf(choice).href;
  const sdk = await import('@anthropic-ai/sdk');
  // No option turns this one off, and it may hold another program's credentials.
  delete process.env['ANTHROPIC_CUSTOM_HEADERS'];
  return new sdk.Anthropic({
    baseURL,
    apiKey: reveal(key),
    logLevel: 'off',
    openTelemetry: false,
    // The queue tries again, and backs off.
    maxRetries: 0,
    fetchOptions: { redirect: 'error' },
  });
}

/** Throws a Problem unless the key opens the chosen model. This sends no mail and costs nothing. */
export async function checkKey(choice: EngineChoice, key: Secret): Promise<void> {
  const client = await clientFor(choice, key);
  const model = claudeOf(choice);
  await client.models.retrieve(model, {}, { timeout: PROBE_MS }).catch((error: unknown) => {
    const { status } = error as { status?: number };
    const { host } = apiOf(choice);
    if (status === 401 || status === 403)
      throw new Problem('configuration', `${host} refused the API key.`, 'Give a valid one.');
    if (status === 404)
      throw new Problem(
        'configuration',
        `${host} has no model ${model}.`,
        'Name one with --model.',
      );
    throw new Problem(
      'configuration',
      `${host} did not answer as Anthropic's API does.`,
      'Check the network and try again.',
    );
  });
}
