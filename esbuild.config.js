// Compiles the bot into a few files, because loading hundreds of modules one by one would double its start-up time.
import { copyFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

/** The two libraries that are themselves hundreds of modules. The rest load from node_modules. */
const BUNDLED = ['kysely', 'zod'];

const otherPackagesExternal = {
  name: 'other-packages-external',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^.]/ }, ({ path }) => (BUNDLED.includes(path) ? undefined : { external: true })),
};

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: ['./src/main.ts', './src/documents/child.ts'],
  entryNames: '[name]',
  outdir: 'dist/src',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  plugins: [otherPackagesExternal],
});
for (const name of BUNDLED) copyFileSync(`node_modules/${name}/LICENSE`, `dist/LICENSE.${name}`);
