// What systemd and launchd are given to keep the service running.
import type { Entry } from './entry.ts';

export const SYSTEM_VAULT = '/var/lib/postern/vault';
export const SYSTEM_SOCKET = '/run/postern/mcp.sock';

/** systemd expands `%` in every value, and `$` in a command too. */
const unitWord = (word: string): string => JSON.stringify(word).replaceAll('%', '%%');

const unit = ({ command, args, env }: Entry, wantedBy: string, more: readonly string[] = []) =>
  [
    '[Unit]',
    'Description=Postern',
    '',
    '[Service]',
    `ExecStart=${[command, ...args.map((arg) => arg.replaceAll('$', '$$$$'))].map(unitWord).join(' ')}`,
    ...Object.entries(env).map((pair) => `Environment=${unitWord(pair.join('='))}`),
    // At login the keychain may not be unlocked yet.
    'Restart=on-failure',
    'RestartSec=10',
    // The service ends its own children, after any send in flight.
    'KillMode=mixed',
    ...more,
    '',
    '[Install]',
    `WantedBy=${wantedBy}`,
    '',
  ].join('\n');

export const userUnit = (entry: Entry): string => unit(entry, 'default.target');

export const systemUnit = (entry: Entry, vault: string): string =>
  unit(entry, 'multi-user.target', [
    'User=postern',
    'Group=postern',
    'UMask=0077',
    'StateDirectory=postern',
    'StateDirectoryMode=0700',
    // Members of the group reach the socket here, and nothing else.
    'RuntimeDirectory=postern',
    'RuntimeDirectoryMode=0750',
    'NoNewPrivileges=yes',
    'CapabilityBoundingSet=',
    'ProtectSystem=strict',
    `ReadWritePaths=${unitWord(vault)}`,
    'ProtectHome=yes',
    'PrivateTmp=yes',
    'PrivateDevices=yes',
    'ProtectKernelTunables=yes',
    'ProtectKernelModules=yes',
    'ProtectControlGroups=yes',
    'RestrictNamespaces=yes',
    'RestrictSUIDSGID=yes',
    'RestrictAddressFamilies=AF_UNIX AF_INET AF_INET6 AF_NETLINK',
    'LimitCORE=0',
  ]);

const xml = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const string = (text: string): string => `<string>${xml(text)}</string>`;

export const launchAgent = ({
  command,
  args,
  env,
}: Entry): string => `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${string('postern')}
  <key>ProgramArguments</key><array>${[command, ...args].map(string).join('')}</array>
  <key>EnvironmentVariables</key><dict>${Object.entries(env)
    .map(([name, value]) => `<key>${name}</key>${string(value)}`)
    .join('')}</dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>
</dict>
</plist>
`;
