import { createRequire } from 'node:module';

/** discord.js is CommonJS. An `import` would have Node scan its source for names first, which slows the start. */
export const discord = createRequire(import.meta.url)('discord.js') as typeof import('discord.js');
