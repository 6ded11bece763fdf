// Compiles the bot into a few files, because loading hundreds of modules one by one would double its start-up time.
import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import { fingerprintOf } from './src/rules/parsed-at-build.ts';
import { parseYaml } from './src/rules/yaml-file.ts';

/** The two libraries that are themselves hundreds of modules. The rest load from node_modules. */
const BUNDLED = ['kysely', 'zod'];
/** CommonJS libraries. An `import` would have Node scan their source for names first, and a `require` doesn't. */
const REQUIRED = ['commander', 'discord-api-types/v10', 'dotenv', 'libsql', 'pino', 'porter2'];

const packages: Plugin = {
  name: 'packages',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^[^.]/ }, ({ path, namespace }) => {
      if (BUNDLED.includes(path)) return undefined;
      return REQUIRED.includes(path) && namespace !== 'required' ? { path, namespace: 'required' } : { external: true };
    });
    onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({ contents: `module.exports = require('${path}')` }));
  },
};

function parsedPackFiles(): Record<string, string> {
  const names = readdirSync('rules-data', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.yaml'),
  );
  const parsed = names.flatMap((name) => {
    const bytes = readFileSync(`rules-data/${name}`);
    try {
      return [[fingerprintOf(bytes), JSON.stringify(parseYaml(bytes, false))]];
    } catch {
      // Left for `table-judge check` and start-up, which name the file and the cause.
      return [];
    }
  });
  return Object.fromEntries(parsed);
}

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['./src/main.ts', './src/documents/child.ts'],
  entryNames: '[name]',
  outdir: 'dist/src',
  bundle: true,
  splitting: true,
  // Names are kept, so that a logged stack can still be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
  define: { PARSED_AT_BUILD: JSON.stringify(parsedPackFiles()) },
  plugins: [packages],
});
for (const name of BUNDLED) copyFileSync(`node_modules/${name}/LICENSE`, `dist/LICENSE.${name}`);
