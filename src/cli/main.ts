#!/usr/bin/env node
// A host waits while the relay loads, so the build joins all but `operator.ts` into this one file.
import { resolve } from 'node:path';
import { mcp } from './commands/mcp.ts';
import { runToEnd } from './run.ts';
import { usage } from './usage.ts';

const [command, flag, folder, ...more] = process.argv.slice(2);

// A host's entry names the Node that `connect` ran on, and an older one may crash without a word.
if (parseInt(process.versions.node) < 26) {
  void runToEnd(async () => {
    throw usage(
      `Postern needs Node 26 or later, and ${process.execPath} is ${process.version}.`,
      'Install it, and run "postern connect" and "postern autostart" again if you used them.',
    );
  });
  // The line that `connect` writes for a host needs none of the grammar.
} else if (command === 'mcp' && flag === '--vault' && folder && more.length === 0) {
  void runToEnd(() => mcp({ vault: resolve(folder) }));
} else {
  void import('./operator.ts');
}
