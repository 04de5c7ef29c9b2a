// Consent for a hosted client, and the list of those let in.
import { revokeClient } from '../../actions/clients.ts';
import { consent, describePairing, findPairing } from '../../actions/pairing.ts';
import { MODES } from '../../boundary/closed/facts.ts';
import { hashOf } from '../../boundary/closed/hash.ts';
import type { Pairing } from '../../vault/clients.ts';
import { listClients, MODE_MEANINGS } from '../../views/clients.ts';
import { done, formValue, page } from '../answer.tsx';
import type { Section, Visit } from '../context.ts';
import { Action, Callout, Heading, Panel, Tag, When } from '../parts/basics.tsx';
import { confirm, ConfirmForm } from '../sign-in/confirm.tsx';

/** Each choice is a digest, so a confirmation is bound to these accounts and this mode. */
const choice = (pairing: Pairing, chosen: number | string): string => hashOf({ pairing, chosen });

export const clients: Section = {
  routes(app) {
    app.get('/clients', (c) => page(c, { title: 'Clients' }, <Clients c={c} />));

    // A code comes only by this form: no link can bring the owner to a stranger's consent page.
    app.post('/clients', async (c) => {
      const pairing = findPairing(c.var.vault, await formValue(c, 'code'));
      return page(c, { title: 'Pair a client' }, <Consent c={c} pairing={pairing} />);
    });

    app.post('/clients/pair', async (c) => {
      const { vault, owner } = c.var;
      const pairing = findPairing(vault, await formValue(c, 'code'));
      const digests = await confirm(c);
      const chosen = (each: number | string) => digests.includes(choice(pairing, each));
      const client = {
        name: (await formValue(c, 'name')).trim(),
        accounts: owner.accounts.map(({ id }) => id).filter(chosen),
        highestMode: MODES.find(chosen) ?? 'read-only',
      };
      consent(vault, pairing.code, client);
      return done(c, '/clients', `Paired ${client.name}. The other page goes on by itself.`);
    });

    app.post('/clients/revoke', async (c) => {
      await revokeClient(c.var.vault, await formValue(c, 'name'));
      return done(c, '/clients', 'The client is revoked, and its queued work is void.');
    });
  },
};

function Clients({ c }: { c: Visit }) {
  const listed = listClients(c.var.vault);
  return (
    <>
      <Heading title="Clients">Hosts that reach Postern over HTTP, such as claude.ai.</Heading>
      <Panel title="Pair a client">
        <form method="post" action="/clients" class="card proof">
          <label>
            The code that your browser shows
            <input name="code" required autocomplete="off" autocapitalize="characters" />
          </label>
          <button class="primary">Continue</button>
        </form>
      </Panel>
      <Panel title="Let in">
        {listed.length === 0 ? (
          <p class="card quiet">
            None yet. <code>postern connect claude-ai</code> says how to add one.
          </p>
        ) : (
          <ul class="rows">
            {listed.map(({ name, accounts, highestMode, lastCall }) => (
              <li class="spread">
                <span>
                  <strong>{name}</strong> <Tag>{highestMode}</Tag>
                  <br />
                  <span class="quiet">
                    {accounts.join(', ')} ·{' '}
                    {lastCall === null ? 'no call yet' : <When at={lastCall} />}
                  </span>
                </span>
                <Action path="/clients/revoke" fields={{ name }}>
                  Revoke
                </Action>
              </li>
            ))}
          </ul>
        )}
      </Panel>
    </>
  );
}

function Consent({ c, pairing }: { c: Visit; pairing: Pairing }) {
  const { vault, owner } = c.var;
  const { name, goesTo } = describePairing(vault, pairing);
  return (
    <>
      <Heading title="Pair a client">
        The code <code>{pairing.code}</code> gives access to <strong>{goesTo}</strong>.
      </Heading>
      <Callout tone="warn">
        Go on only if the code is in your own browser, and you began connecting just now.
      </Callout>
      <ConfirmForm c={c} action="/clients/pair" label="Pair">
        <input type="hidden" name="code" value={pairing.code} />
        <div class="card stack">
          <label>
            Your name for it
            <input name="name" value={name} required pattern="[a-z][a-z0-9_\-]{0,39}" />
          </label>
          <fieldset>
            <legend>Accounts that it may reach</legend>
            {owner.accounts.map((account) => (
              <label>
                <input
                  type="checkbox"
                  name="digest"
                  value={choice(pairing, account.id)}
                  checked={owner.accounts.length === 1}
                />
                {account.name}
              </label>
            ))}
          </fieldset>
          <fieldset>
            <legend>The most that it may do</legend>
            {MODES.map((mode) => (
              <label>
                <input
                  type="radio"
                  name="digest"
                  value={choice(pairing, mode)}
                  checked={mode === 'read-only'}
                />
                {MODE_MEANINGS[mode]}
              </label>
            ))}
          </fieldset>
        </div>
      </ConfirmForm>
    </>
  );
}
