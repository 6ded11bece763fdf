import { createRequire } from 'node:module';

// Both are CommonJS. An `import` would have Node scan their source for names first, which slows the start.
const require = createRequire(import.meta.url);

export const discord = require('discord.js') as typeof import('discord.js');
export const undici = require('undici') as typeof import('undici');
