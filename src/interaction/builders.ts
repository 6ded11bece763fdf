import { createRequire } from 'node:module';

type Builders = typeof import('@discordjs/builders');

/** The CommonJS build, which discord.js has loaded already. An `import` would put a second copy in memory. */
export function loadBuilders(): Builders {
  return createRequire(import.meta.url)('@discordjs/builders') as Builders;
}
