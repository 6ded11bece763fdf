import { readFileSync } from 'node:fs';
import { parse, YAMLError } from 'yaml';
import type { z } from 'zod';
import { decodeText } from '../text/decode.ts';
import { type PackProblem, problemsOf } from './pack-error.ts';

const MENDS: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: ' (put quotes round text that has a colon in it)',
  TAB_AS_INDENT: ' (indent with spaces)',
};

/**
 * Reads and checks one file, adding what is wrong with it to `problems`.
 * Values stay text unless `typed`, so that `version: 1.10` isn't read as 1.1.
 */
export function readYamlFile<Value>(
  file: string,
  schema: z.ZodType<Value>,
  problems: PackProblem[],
  { typed = false } = {},
): Value | undefined {
  try {
    const content: unknown = parse(decodeText(readFileSync(file)), {
      schema: typed ? 'core' : 'failsafe',
      logLevel: 'error',
    });
    const checked = schema.safeParse(content || {});
    if (checked.success) return checked.data;
    problems.push(...problemsOf(file, checked.error));
  } catch (error) {
    problems.push({ file, cause: causeOf(error) });
  }
  return undefined;
}

function causeOf(error: unknown): string {
  if (error instanceof YAMLError) return `${error.message.split(/:?\n/)[0]}${MENDS[error.code] ?? ''}`;
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? 'the file is missing' : message;
}
