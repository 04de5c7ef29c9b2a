#!/usr/bin/env node
// A host waits while the relay loads, so the build joins all but `operator.ts` into this one file.
import { resolve } from 'node:path';
import { mcp } from './commands/mcp.ts';
import { runToEnd } from './run.ts';

const [command, flag, folder, ...more] = process.argv.slice(2);

// The line that `connect` writes for a host needs none of the grammar.
if (command === 'mcp' && flag === '--vault' && folder && more.length === 0) {
  void runToEnd(() => mcp({ vault: resolve(folder) }));
} else {
  void import('./operator.ts');
}
