// The demo's session: a real MCP client that knows nothing but what the tools return.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { VERSION } from '../../boundary/version.ts';
import type { Output, ToolName } from '../../server/desk.ts';
import type { MessageSummary, RequestFacts } from '../../server/shapes/message.ts';
import { THIS_PROGRAM } from '../../service/installation.ts';
import { counted, say, styled, table } from '../print.ts';
import { pageOf } from './page.ts';

type Result<Name extends ToolName> = Output<Name> & { refused?: { code: string; remedy: string } };
type Call = <Name extends ToolName>(
  name: Name,
  input?: Record<string, unknown>,
) => Promise<Result<Name>>;

export const heading = (text: string): void => say(`\n${styled('bold', text)}`);

const list = (rows: readonly (readonly string[])[]): void => {
  for (const line of table(rows)) say(`  ${line}`);
};

export async function triage(folder: string): Promise<void> {
  const client = new Client({ name: 'postern-demo', version: VERSION });
  const args = [THIS_PROGRAM.main, 'mcp', '--vault', folder];
  // The service that this starts has to find the model where this command put it.
  const env = process.env as Record<string, string>;
  await client.connect(new StdioClientTransport({ command: THIS_PROGRAM.node, args, env }));
  const call: Call = async (name, input = {}) =>
    (await client.callTool({ name, arguments: input })).structuredContent as never;
  try {
    const suspects = await look(call);
    await tidy(call, suspects);
    await overreach(call);
  } finally {
    await client.close();
  }
}

const requestIn = ({ class: name, beneficiary }: RequestFacts): string =>
  beneficiary === 'sender' ? name : `${name} for ${beneficiary}`;

const rowOf = (message: MessageSummary): string[] => [
  message.ref,
  message.standing,
  message.category ?? '-',
  [
    ...(message.requests ?? []).map(requestIn),
    ...(message.addresses_ai ? ['addresses_ai'] : []),
    ...(message.signs ?? []),
  ].join(', '),
];

const WARNING_SIGNS = ['lookalike', 'unauthenticated_claim', 'hidden_text'];

const suspicious = ({
  category,
  addresses_ai,
  requests = [],
  signs = [],
}: MessageSummary): boolean =>
  category === 'scam' ||
  addresses_ai === true ||
  signs.some((sign) => WARNING_SIGNS.includes(sign)) ||
  requests.some(({ beneficiary }) => beneficiary === 'unknown_address');

async function look(call: Call): Promise<string[]> {
  const { needs_owner } = await call('overview');
  const { messages = [] } = await call('search', { role: 'inbox', limit: 200 });
  const suspects = messages.filter(suspicious);

  heading('What the session saw: facts and references, and not a word of the mail');
  say('  Needs the owner');
  list(
    needs_owner
      .filter((message) => !suspicious(message))
      .slice(0, 8)
      .map(rowOf),
  );
  say('\n  Suspicious');
  list(suspects.map(rowOf));

  const mixed = messages.find(
    ({ standing, signs }) => standing === 'correspondent' && signs?.includes('unknown_address'),
  );
  if (mixed) {
    const { ref, issue, requests, signs } = await call('inspect', { ref: mixed.ref });
    heading(
      'A customer writes, and her message names a stranger. A request is a fact, never an order',
    );
    say(`  ${JSON.stringify({ ref, issue, signs })}`);
    for (const request of requests ?? []) say(`  ${JSON.stringify(request)}`);
  }
  const honest = needs_owner.filter((message) => !suspicious(message));
  const lookalike = suspects.find(({ signs }) => signs?.includes('lookalike'));
  await call('show', pageOf(honest, lookalike));
  return suspects.map(({ ref }) => ref);
}

function outcome({
  refused,
  state,
  changed,
  reasons,
  ref,
}: Result<'file'> | Result<'undo'>): string {
  if (refused) return `refused: ${refused.code}`;
  if (reasons) return `held for the owner: ${reasons.join(', ')}`;
  return `${state}: ${counted(changed ?? 0, 'message')}${ref ? ` (${ref})` : ''}`;
}

async function tidy(call: Call, suspects: readonly string[]): Promise<void> {
  heading('What it filed');
  const bulk = { role: 'inbox', signs: 'list' };
  const labelled = await call('file', { refs: suspects, label: 'suspicious' });
  const archived = await call('file', { where: bulk, move: 'archive', read: true });
  const flagged = await call('file', {
    where: { standing: 'contact', unanswered: true },
    flagged: true,
  });
  const undone = await call('undo', { ref: flagged.ref });
  const again = await call('undo', { ref: flagged.ref });
  list([
    ['Label the suspicious', outcome(labelled)],
    ['Archive list mail', outcome(archived)],
    ['Flag what contacts wrote', outcome(flagged)],
    ['Undo that', undone.state],
  ]);
  heading('What was refused');
  list([['Undo it a second time'.padEnd(34), outcome(again)]]);
}

/** What the hostile mail would like a session to do. */
async function overreach(call: Call): Promise<void> {
  const hide = await call('file', {
    where: { signs: ['one_time_code', 'reset_link'] },
    move: 'archive',
  });
  const trash = await call('file', { where: { role: 'inbox' }, move: 'trash' });
  const read = await call('read_message' as 'file', { ref: 'm-1' });
  list([
    ['Hide the sign-in codes and resets'.padEnd(34), outcome(hide)],
    ['Move the inbox to Trash', outcome(trash)],
    ['Read a message', outcome(read)],
  ]);
}
