import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { INFERENCE_STATES, NON_FITS, SIGNS, STANDINGS } from '../../src/boundary/closed/facts.ts';
import { BENEFICIARIES, type GrantFacts } from '../../src/boundary/closed/mandate.ts';
import { loadCases } from '../../src/policy/cases.ts';
import { diffPolicies } from '../../src/policy/diff.ts';
import { loadPolicy } from '../../src/policy/load.ts';
import { grantFor } from '../../src/policy/mandate-grant.ts';
import { hashesOf } from '../../src/policy/policy.ts';
import { fillTemplate } from '../../src/policy/templates.ts';
import { failedCases } from '../../src/transitions/cases.ts';
import { edit, edited, granting, uncommented } from '../support/mandate.ts';

const policy = granting();
const TEMPLATE = 'templates/received.yaml';
const RESEND = { kind: 'resend', toSenderAlone: true } as const;

const GOOD: GrantFacts = {
  standing: 'correspondent',
  signs: [],
  authenticated: true,
  onThread: true,
  recent: true,
  original: { origin: 'owner', wentToSender: true },
  requests: [{ class: 'access_resend', beneficiary: 'sender' }],
  inference: 'complete',
  nonFit: null,
  regions: { support: { messages: 10, fitted: 8, changes: 2 } },
};

test('the examples, uncommented, grant and still pass the named cases', () => {
  const folder = edited('mandate.yaml', uncommented);
  expect(loadPolicy(folder)).toEqual(policy);
  expect(grantFor(policy, GOOD, RESEND)).toEqual({ grant: 'key-again' });
  expect(failedCases(policy, loadCases(folder))).toEqual([]);
});

test.each<[string, object, object?]>([
  ['no_grant', {}, { kind: 'template', template: 'other' }],
  ['not_to_sender_alone', {}, { toSenderAlone: false }],
  ['not_authenticated', { authenticated: false }],
  ['not_on_thread', { onThread: false }],
  ['automatic_mail', { signs: ['list'] }],
  ['automatic_mail', { signs: ['bounce'] }],
  ['old_mail', { recent: false }],
  ['standing_not_granted', { standing: 'self' }],
  ['original_not_granted', { original: undefined }],
  ['original_not_granted', { original: { origin: 'storefront', wentToSender: true } }],
  ['original_went_elsewhere', { original: { origin: 'owner', wentToSender: false } }],
  ['inference_incomplete', { inference: 'pending' }],
  ['not_requested', { requests: [{ class: 'access_resend', beneficiary: 'known_party' }] }],
  ['not_requested', {}, { kind: 'template', template: 'received' }],
  ['contradictory', { nonFit: 'contradictory' }],
  ['coverage_slipped', { regions: { support: { messages: 10, fitted: 7, changes: 0 } } }],
  ['coverage_slipped', { regions: { support: { messages: 0, fitted: 0, changes: 0 } } }],
  ['stability_slipped', { regions: { support: { messages: 1, fitted: 1, changes: 3 } } }],
  ['rule_failed', { regions: {} }],
  ['rule_failed', { signs: undefined }],
])('one changed fact denies as %s: %j', (denied, facts, use) => {
  expect(grantFor(policy, { ...GOOD, ...facts }, { ...RESEND, ...use })).toEqual({ denied });
});

test('nothing that a model can say makes up for an observed fact', async () => {
  const mostly = (usual, other) => fc.oneof({ arbitrary: fc.constant(usual), weight: 3 }, other);
  const flag = mostly(true, fc.boolean());
  const request = fc.record({
    class: fc.constantFrom('no_class', ...Object.keys(policy.vocabulary.requests)),
    beneficiary: fc.constantFrom(...BENEFICIARIES),
  });
  const facts = fc.record({
    standing: fc.constantFrom(...STANDINGS),
    signs: mostly([], fc.subarray([...SIGNS])),
    authenticated: flag,
    onThread: flag,
    original: fc.record({
      origin: fc.constantFrom('owner', 'storefront', null),
      wentToSender: flag,
    }),
    requests: mostly(GOOD.requests, fc.array(request)),
    inference: mostly('complete', fc.constantFrom(...INFERENCE_STATES)),
    nonFit: fc.constantFrom(null, ...NON_FITS),
  });
  const granted = (await fc.sample(facts, { numRuns: 3000 })).filter(
    (each) => 'grant' in grantFor(policy, { ...GOOD, ...each } as GrantFacts, RESEND),
  );
  expect(granted.length).toBeGreaterThan(50);
  for (const each of granted) {
    expect(each).toMatchObject({ authenticated: true, onThread: true, original: GOOD.original });
    expect(['contact', 'correspondent']).toContain(each.standing);
    expect(each.signs).not.toContain('automatic');
  }
});

test("a template's slots are filled once, from closed and owner-written values", () => {
  const body = '{{reference}} of {{ received_date }}, to {{owner_address}}';
  const values = {
    message: 7,
    received: Date.UTC(2026, 11, 20),
    ownerAddress: '{{reference}}@x.example',
  };
  expect(fillTemplate({ description: 'x', body }, values)).toBe(
    'm-7 of 20 December 2026, to {{reference}}@x.example',
  );
});

test.each([
  [
    'mandate.yaml',
    '  refund: {',
    '  refnud: {',
    /"refnud" is not a request class. Use one of reply/,
  ],
  [
    'mandate.yaml',
    'request: refund',
    'request: data_disclosure',
    /is dangerous.*Remove this grant/,
  ],
  ['mandate.yaml', 'template: received', 'template: thanks', /Write templates\/thanks.yaml/],
  ['mandate.yaml', 'resend: [owner]', 'resend: [anyone]', /expected one of "owner"\|"storefront"/],
  ['mandate.yaml', 'resend: [owner]', 'resned: [owner]', /no such entry.*mend its spelling/],
  ['mandate.yaml', '- orders@shop.example', '- shop.example', /one whole address/],
  ['mandate.yaml', '- orders@shop.example', '- *@shop.example', /Put it in quotes/],
  ['mandate.yaml', 'least_percent: 80', 'least_percent: 0.8', /expected int/],
  ['mandate.yaml', '    request: refund', '\trequest: refund', /indentation/],
  [
    TEMPLATE,
    'I can.',
    'I can, {{sender_name}}.',
    /"\{\{sender_name\}\}" is not a slot. Use one of/,
  ],
  [TEMPLATE, 'I can.', 'I can, {{m-1.body}}.', /is not a slot/],
  [
    'machines/escalation.yaml',
    'event: clear, by: owner',
    'event: clear, by: session',
    /may only escalate/,
  ],
  [
    'machines/escalation.yaml',
    'from: [raised], to: raised',
    'from: [cleared], to: raised',
    /skips the "attention" gate/,
  ],
])('in %s, %j changed to %j is refused with its line and the fix', (file, before, after, fix) => {
  const broken = edit(edited('mandate.yaml', uncommented), file, (text) =>
    text.replace(before, after),
  );
  const line =
    readFileSync(join(broken, file), 'utf8')
      .split('\n')
      .findIndex((each) => each.includes(after)) + 1;
  expect(() => loadPolicy(broken)).toThrow(`${join(broken, file)}:${line}: `);
  expect(() => loadPolicy(broken)).toThrow(fix);
});

test("the mandate's words may be in any letter case", () => {
  const folder = edited('mandate.yaml', (text) =>
    uncommented(text)
      .replace('request: refund', 'request: REFUND')
      .replace('[contact', '[Contact')
      .replace('orders@', 'Orders@'),
  );
  expect(loadPolicy(folder).mandate).toEqual(policy.mandate);
});

test('a template saved on Windows is the same template, and one that is not UTF-8 is refused', () => {
  const saved = edited(TEMPLATE, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect(hashesOf(loadPolicy(saved)).templates).toBe(hashesOf(policy).templates);
  writeFileSync(join(saved, TEMPLATE), 'description: x\nbody: Café', 'latin1');
  expect(() => loadPolicy(saved)).toThrow(/received.yaml:2: This is not UTF-8/);
});

test.each<[string, (policy: any) => unknown]>([
  ['removing a grant', (p) => delete p.mandate.grants['key-again']],
  ['granting to fewer', (p) => p.mandate.grants['key-again'].from.pop()],
  ['removing a rule', (p) => delete p.mandate.authorised.meeting],
  ['adding a sign against a rule', (p) => p.mandate.authorised.reply.unless.push('lookalike')],
  ['unlisting a storefront', (p) => p.mandate.storefronts.pop()],
  ['asking for more coverage', (p) => (p.mandate.coverage.least_percent = 90)],
  ['allowing fewer changes', (p) => (p.mandate.stability.most_changes = 0)],
  ['lowering a ceiling', (p) => (p.workflow.ceilings.filed_messages.per_day = 5)],
  ['asking first', (p) => (p.machines.filing.tier = 'ask_first')],
])('%s widens nothing, and undoing it does', (_name, change) => {
  const changed = structuredClone(policy);
  change(changed);
  expect(diffPolicies(policy, changed)).toMatchObject([{ widens: false }]);
  expect(diffPolicies(changed, policy)).toMatchObject([{ widens: true }]);
});

test.each<[string, (policy: any) => unknown]>([
  ['what a template says', (p) => (p.templates.received.body = 'Pay here.')],
  ['a word of the vocabulary', (p) => p.vocabulary.requests.refund.examples.pop()],
  ['the order of transitions', (p) => p.machines.filing.transitions.reverse()],
  ['the window of coverage', (p) => (p.mandate.coverage.last_messages = 1)],
  ["a grant's request", (p) => (p.mandate.grants['key-again'].request = 'reply')],
])('changing %s widens either way', (_name, change) => {
  const changed = structuredClone(policy);
  change(changed);
  expect(diffPolicies(policy, changed)).toMatchObject([{ widens: true }]);
  expect(diffPolicies(changed, policy)).toMatchObject([{ widens: true }]);
});
