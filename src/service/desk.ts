// Joins the server's closed interface to the views and actions.
import { ask, extract } from '../actions/answers/tools.ts';
import { escalate } from '../actions/escalate.ts';
import type { Filed } from '../actions/filing/filer.ts';
import { makeDraft } from '../actions/sending/drafter.ts';
import { submitDraft, withdrawDraft } from '../actions/sending/submit.ts';
import { scopeOf, sessionCaller, type Caller, type Scope } from '../audit/caller.ts';
import { record } from '../audit/record.ts';
import { idOf, kindOf } from '../boundary/closed/refs.ts';
import { isRefusal, type Refusal } from '../boundary/closed/refusals.ts';
import { Sealed } from '../boundary/sealed/sealed.ts';
import type { Admitted, Desk, Handlers } from '../server/desk.ts';
import { consoleLink } from '../vault/console-address.ts';
import type { Draft } from '../vault/drafts.ts';
import { draftOutcomeOf, draftOutcomesOf } from '../views/draft.ts';
import { escalationFactsOf } from '../views/escalations.ts';
import { outcomeOf } from '../views/filing.ts';
import { inspect } from '../views/inspect.ts';
import { overview } from '../views/overview.ts';
import { fillPlaceholders } from '../views/page.ts';
import { people } from '../views/people.ts';
import { search, selectMessages } from '../views/search.ts';
import { show } from '../views/show.ts';
import { wordsInForce } from './words.ts';
import type { Workshop } from './workshop.ts';

export function deskFor(workshop: Workshop, { client }: Pick<Scope, 'client'>): Desk {
  const { vault } = workshop;
  return {
    words: () => wordsInForce(vault),
    admit: (tool, call) =>
      vault.transaction(() => {
        const caller = sessionCaller(vault, scopeOf(vault, client));
        const { run } = caller;
        const text = new Sealed(JSON.stringify(call), { source: 'session', readers: [] });
        const request = record(vault, { kind: 'request', run, data: { tool }, text });
        const logRefusal: Admitted['logRefusal'] = (code) =>
          void record(vault, { kind: 'refusal', run, data: { tool, request, code }, text });
        return { handlers: handlersFor(workshop, caller, logRefusal), logRefusal };
      }),
  };
}

function handlersFor(
  { filer, courier, answerer }: Workshop,
  caller: Caller,
  logRefusal: Admitted['logRefusal'],
): Handlers {
  const reported = (filed: Filed) => (isRefusal(filed) ? filed : outcomeOf(caller, filed.filing));
  // The exit logs a refusal of the whole call. One of a part is logged here.
  const eachReported = (results: readonly (Draft | Refusal)[]) => {
    const codes = new Set(results.filter(isRefusal).map(({ refused }) => refused));
    if (!results.every(isRefusal)) for (const code of codes) logRefusal(code);
    return draftOutcomesOf(results);
  };
  return {
    escalate({ ref, reason }) {
      const escalation = escalate(caller, idOf(ref), reason);
      return isRefusal(escalation) ? escalation : { ref, ...escalationFactsOf(escalation) };
    },
    overview: () => overview(caller),
    search: (input) => search(caller, input),
    people: (input) => people(caller, input),
    inspect: (input) => inspect(caller, input),
    ask: (input) => ask(caller, answerer, input),
    extract: (input) => extract(caller, answerer, input),
    show: (input) => show(caller, input),
    async file({ refs = [], where, ...intent }) {
      const messages = where ? selectMessages(caller, where) : refs.map(idOf);
      if (isRefusal(messages)) return messages;
      const outcome = reported(await filer.file(caller, messages, intent));
      if (isRefusal(outcome) || !outcome.ref || outcome.state !== 'awaiting_approval')
        return outcome;
      return { ...outcome, link: consoleLink(caller.vault, { ref: outcome.ref }) };
    },
    async draft({ drafts }) {
      const made = [];
      for (const request of drafts) made.push(await makeDraft(caller, request, fillPlaceholders));
      return eachReported(made);
    },
    submit({ refs }) {
      const outcomes = eachReported(refs.map((ref) => submitDraft(caller, idOf(ref))));
      courier.wake();
      if (isRefusal(outcomes)) return outcomes;
      return { ...outcomes, link: consoleLink(caller.vault, 'approvals') };
    },
    async undo({ ref }) {
      if (kindOf(ref) === 'filing') return reported(await filer.raise(caller, idOf(ref), 'undo'));
      const withdrawn = withdrawDraft(caller, idOf(ref));
      return isRefusal(withdrawn) ? withdrawn : draftOutcomeOf(withdrawn);
    },
  };
}
