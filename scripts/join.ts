// The build's last step. Node spends longer finding and reading hundreds of modules than a command
// spends working, so this joins what `tsc` wrote for the CLI. The children are left as they are.
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';

const joined: BuildOptions = { bundle: true, platform: 'node', format: 'esm' };
/** The relay. A host may run it on a Node of its own, and an old one has to get as far as saying so. */
const inPlace: BuildOptions = {
  ...joined,
  target: 'node20',
  outdir: 'dist/cli',
  allowOverwrite: true,
};

// An earlier build's, which would have the sources below taken for CommonJS.
rmSync('dist/cli/package.json', { force: true });

/** Half of zod is its messages in other languages. English is imported apart from this list. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup: (hooks) => hooks.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: '' })),
};

// An operator's command loads only its own pieces, and each module is in one piece.
rmSync('dist/joined', { recursive: true, force: true });
await build({
  ...joined,
  entryPoints: ['dist/cli/operator.js'],
  // Two folders down, where `packageFile` expects to be.
  outdir: 'dist/joined',
  splitting: true,
  external: [
    // Native.
    'better-sqlite3-multiple-ciphers',
    // A service loads these late, perhaps after an upgrade has renamed every piece.
    '@anthropic-ai/sdk',
    '@simplewebauthn/server',
    'nodemailer',
    // It is loaded only for --public-url, and reads its own files.
    'oidc-provider',
  ],
  // For the CommonJS packages among them.
  banner: {
    js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
  },
  plugins: [englishOnly],
});

// The relay as it runs alone inside an .mcpb bundle.
await build({ ...inPlace, entryPoints: ['dist/cli/bundled.js'] });

const operatorApart: Plugin = {
  name: 'operator-apart',
  setup: (hooks) =>
    hooks.onResolve({ filter: /operator\.js$/ }, () => ({
      path: '../joined/operator.js',
      external: true,
    })),
};

// The relay as a host starts it. Node starts CommonJS some milliseconds sooner.
await build({
  ...inPlace,
  entryPoints: ['dist/cli/main.js'],
  format: 'cjs',
  define: { 'import.meta.url': 'ownUrl' },
  banner: { js: "'use strict'; const ownUrl = require('node:url').pathToFileURL(__filename);" },
  // Its other use is in a function that the relay leaves out.
  logOverride: { 'empty-import-meta': 'silent' },
  plugins: [operatorApart],
});
writeFileSync('dist/cli/package.json', '{ "type": "commonjs" }\n');
chmodSync('dist/cli/main.js', 0o755);
