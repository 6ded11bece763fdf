import { createRequire } from 'node:module';

// Both are CommonJS. An `import` would have Node scan their source for names first, which slows the start.
const load = createRequire(import.meta.url);

export const discord = load('discord.js') as typeof import('discord.js');
export const undici = load('undici') as typeof import('undici');
