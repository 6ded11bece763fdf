import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import * as z from 'zod';
import { decodeText } from './text/decode.ts';

const DEFAULT_DATABASE_URL = 'file:data/table-judge.db';
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const BAD_PORT = 'must be a port number from 1 to 65535, such as 8080';

/** Names each variable and its mend, but never a value, which may be a secret. */
export class ConfigError extends Error {
  override name = 'ConfigError';
}

const schema = z
  .object({
    DISCORD_TOKEN: z
      .string()
      .overwrite((token) => token.replace(/^Bot\s+/i, ''))
      .regex(
        /^[!-~]+$/,
        "has a space or an odd character in it. Copy it again from the Bot page of Discord's Developer Portal",
      )
      .optional(),
    DISCORD_GUILD_ID: z
      .string()
      .regex(
        /^\d{17,20}$/,
        "must be a server's id of 17 to 20 digits. With Developer Mode on, right-click the server and Copy Server ID",
      )
      .optional(),
    DISCORD_API_URL: z
      .url({
        protocol: /^https?$/,
        error: 'must be an address such as http://127.0.0.1:8080/api. Unset it to use Discord itself',
      })
      .overwrite((url) => url.replace(/(\/v\d+)?\/*$/, ''))
      .optional(),
    DISCORD_TRANSPORT: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['gateway', 'http'], 'must be gateway or http'))
      .default('gateway'),
    DISCORD_PUBLIC_KEY: z
      .string()
      .regex(
        /^[0-9a-f]{64}$/i,
        "must be the 64 hex digits of Public Key, on the General Information page of Discord's Developer Portal",
      )
      .optional(),
    HOST: z
      .string()
      .regex(/^[\w.:-]+$/, 'must be a host name or an address, such as 127.0.0.1')
      .default('0.0.0.0'),
    PORT: z
      .string()
      .regex(/^\d+$/, BAD_PORT)
      .transform(Number)
      .pipe(z.number().min(1, BAD_PORT).max(65535, BAD_PORT))
      .optional(),
    DATABASE_URL: z
      .string()
      .refine(
        (url) =>
          /^file:./.test(url) || (/^postgres(ql)?:\/\//.test(url) && URL.canParse(url.replace('@/', '@socket/'))),
        {
          error:
            'must be file:PATH or postgres://user:password@host/database, with any / # or ? in the password percent-encoded',
        },
      )
      .default(DEFAULT_DATABASE_URL),
    RULES_DIR: z.string().optional(),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))
      .default('info'),
  })
  .check(({ value, issues }) => {
    const needs = {
      DISCORD_PUBLIC_KEY: "the Public Key from Discord's Developer Portal",
      PORT: 'the port to listen on',
    } as const;
    for (const name of ['DISCORD_PUBLIC_KEY', 'PORT'] as const) {
      if (value.DISCORD_TRANSPORT !== 'http' || value[name] !== undefined) continue;
      const message = `is needed when DISCORD_TRANSPORT is http. Set it to ${needs[name]}`;
      issues.push({ code: 'custom', path: [name], message, input: undefined });
    }
  });

export type Config = z.infer<typeof schema>;

export const VARIABLES = Object.keys(schema.shape);

/** Reads the environment, and `.env` for what the environment leaves unset or blank. */
export function loadConfig(environment: NodeJS.ProcessEnv = process.env, envFile = '.env'): Config {
  const fromFile = readEnvFile(envFile);
  const given = VARIABLES.map((name) => [name, tidy(environment[name]) ?? tidy(fromFile[name])]);
  const checked = schema.safeParse(Object.fromEntries(given));
  if (checked.success) return checked.data;
  throw new ConfigError(checked.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join('\n'));
}

export function requireToken(config: Config): string {
  if (config.DISCORD_TOKEN) return config.DISCORD_TOKEN;
  throw new ConfigError(
    "DISCORD_TOKEN is not set. Copy the token from the Bot page of Discord's Developer Portal, and put DISCORD_TOKEN=… in .env or the environment.",
  );
}

function readEnvFile(path: string): Record<string, string> {
  try {
    return parse(decodeText(readFileSync(path)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'EISDIR') return {};
    throw new ConfigError(`${path} can't be read (${code}). Check its permissions.`);
  }
}

/** Docker's --env-file keeps quotes, and phones and word processors curl them. */
function tidy(value: string | undefined): string | undefined {
  return (
    value
      ?.trim()
      .replace(/^["'“‘](.*)["'”’]$/, '$1')
      .trim() || undefined
  );
}
