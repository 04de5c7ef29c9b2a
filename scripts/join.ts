// The build's last step. Node spends longer finding and reading hundreds of modules than a command
// spends working, so this joins what `tsc` wrote for the CLI. The children are left as they are.
import { chmodSync, rmSync } from 'node:fs';
import { build, type BuildOptions, type Plugin } from 'esbuild';

const inPlace: BuildOptions = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  outdir: 'dist/cli',
  allowOverwrite: true,
};

// The relay is one file, which also has to run alone inside an .mcpb bundle.
await build({
  ...inPlace,
  entryPoints: ['dist/cli/main.js', 'dist/cli/bundled.js'],
  external: ['./operator.js'],
});
chmodSync('dist/cli/main.js', 0o755);

/** Half of zod is its messages in other languages. English is imported apart from this list. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup: (hooks) => hooks.onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({ contents: '' })),
};

// Every other command loads only its own pieces, and each module is in one piece.
rmSync('dist/joined', { recursive: true, force: true });
await build({
  ...inPlace,
  entryPoints: ['dist/cli/operator.js'],
  splitting: true,
  // Two folders down, where `packageFile` expects to be.
  chunkNames: '../joined/[name]-[hash]',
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
