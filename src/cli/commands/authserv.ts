import { changeAuthRule } from '../../intake/authenticate.ts';
import { Parser } from '../../mail/parser.ts';
import { accountNamed } from '../account/named.ts';
import { ruleFor } from '../account/plan.ts';
import type { Options } from '../options.ts';
import { confirmOwner } from '../passphrase.ts';
import { counted, say } from '../print.ts';
import { withProgress } from '../progress.ts';
import { usage } from '../usage.ts';
import { withVault } from '../with-vault.ts';

type AuthservOptions = Options & { readonly none?: boolean };

export const authserv = (options: AuthservOptions, name: string, host?: string): Promise<void> =>
  withVault(options, async (vault) => {
    const account = accountNamed(vault, name);
    if (options.none ? host : !host)
      throw usage(
        'Believe which server?',
        'Name one, as in mail.example.com, or give --none alone.',
      );
    if (host) await confirmOwner(vault, options);
    const rule = host ? ruleFor(host) : null;
    const parser = new Parser();
    const vouched = await withProgress('Checking stored mail', (advance) =>
      changeAuthRule(vault, parser, account, rule, advance),
    ).finally(() => parser.close());
    say(
      host
        ? `${name} now believes ${host}, which vouches for ${counted(vouched, 'stored message')}.`
        : `${name} now believes no server, so every sender is a stranger.`,
    );
  });
