import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { THIS_PROGRAM } from '../../service/installation.ts';
import { requireVault } from '../../vault/presence.ts';
import { hostingOf, type Reach } from '../hosting.ts';
import { serviceEnvironment, type Entry } from '../hosts/entry.ts';
import { launchAgent, SYSTEM_SOCKET, SYSTEM_VAULT, systemUnit, userUnit } from '../hosts/units.ts';
import type { Options } from '../options.ts';
import { say, shellLine, warn } from '../print.ts';
import { usage, writing } from '../usage.ts';

type AutostartOptions = Options & Reach & { readonly remove?: boolean; readonly system?: boolean };

export function autostart(options: AutostartOptions): void {
  if (options.system) return printSystemUnit(options);
  const entry = serving(options, ['--vault', options.vault], serviceEnvironment());
  const { file, link, text, start } = atLogin(entry);
  if (!options.remove) requireVault(options.vault);
  writing(file, () => {
    for (const path of link ? [file, link] : [file]) {
      rmSync(path, { force: true });
      if (!options.remove) mkdirSync(dirname(path), { recursive: true });
    }
    if (options.remove) return;
    writeFileSync(file, text);
    if (link) symlinkSync(file, link);
  });
  if (options.remove) return say('Postern no longer starts at login. "postern stop" ends it now.');
  say(`Wrote ${file}. Postern starts when you next log in.`);
  say(`To start it now: ${start}`);
}

function printSystemUnit(options: AutostartOptions): void {
  const vault = options.vaultNamed ? options.vault : SYSTEM_VAULT;
  const entry = serving(options, ['--vault', vault, '--socket', SYSTEM_SOCKET], {});
  if ([entry.command, THIS_PROGRAM.main].some((path) => /^\/(home|root)\//.test(path))) {
    throw usage(
      "Node or Postern is installed in a home folder, where that folder's user could change it.",
      'Install both for the whole system, as root, and run this from there. docs/hosts.md has the steps.',
    );
  }
  process.stdout.write(systemUnit(entry, vault));
  warn('Save this as /etc/systemd/system/postern.service. docs/hosts.md has the other steps.');
}

function serving(reach: Reach, where: readonly string[], env: Entry['env']): Entry {
  const hosting = hostingOf(reach);
  const hosted = hosting ? ['--public-url', hosting.origin, '--port', String(hosting.port)] : [];
  return {
    command: THIS_PROGRAM.node,
    args: [THIS_PROGRAM.main, 'serve', ...where, ...hosted],
    env,
  };
}

function atLogin(entry: Entry): { file: string; link?: string; text: string; start: string } {
  if (process.platform === 'linux') {
    const config = process.env['XDG_CONFIG_HOME'] || join(homedir(), '.config');
    const units = join(config, 'systemd', 'user');
    return {
      file: join(units, 'postern.service'),
      // All that `systemctl --user enable` does, and it needs no bus.
      link: join(units, 'default.target.wants', 'postern.service'),
      text: userUnit(entry),
      start: 'systemctl --user daemon-reload && systemctl --user restart postern',
    };
  }
  if (process.platform === 'darwin') {
    const file = join(homedir(), 'Library', 'LaunchAgents', 'postern.plist');
    return { file, text: launchAgent(entry), start: shellLine(['launchctl', 'load', file]) };
  }
  throw usage(
    'Postern sets this up only for systemd and launchd.',
    `Have your system run this at login: ${shellLine([entry.command, ...entry.args])}`,
  );
}
