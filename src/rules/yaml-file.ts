import { readFileSync } from 'node:fs';
import { parseDocument, visit, YAMLError } from 'yaml';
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
    const checked = schema.safeParse(parseYaml(decodeText(readFileSync(file)), typed) || {});
    if (checked.success) return checked.data;
    problems.push(...problemsOf(file, checked.error));
  } catch (error) {
    problems.push({ file, cause: causeOf(error) });
  }
  return undefined;
}

function parseYaml(written: string, typed: boolean): unknown {
  // Text pasted from a web page or a chat brings non-breaking spaces and code fences.
  const text = written.replaceAll('\u00a0', ' ').replace(/^```.*$/gm, '');
  const document = parseDocument(text, { schema: typed ? 'core' : 'failsafe' });
  if (document.errors[0]) throw document.errors[0];
  visit(document, {
    Scalar(_key, { type, value, comment }) {
      if (type !== 'PLAIN' || !/^\w/.test(comment ?? '')) return;
      throw new Error(
        `"${value} #${comment}" would be cut at the # (put quotes round it, or a space after the # of a comment)`,
      );
    },
  });
  return document.toJS();
}

function causeOf(error: unknown): string {
  if (error instanceof YAMLError) return `${error.message.split(/:?\n/)[0]}${MENDS[error.code] ?? ''}`;
  const { code, message } = error as NodeJS.ErrnoException;
  return code === 'ENOENT' ? 'the file is missing' : message;
}
