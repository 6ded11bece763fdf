import { createHash } from 'node:crypto';

/** Set by the build, and absent when running from source: the shipped YAML files as JSON, by fingerprint. */
declare const PARSED_AT_BUILD: Readonly<Record<string, string>> | undefined;

export function fingerprintOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** A file's content if it is unchanged since the build, which spares start-up its slowest step. */
export function parsedAtBuild(bytes: Uint8Array): unknown {
  const json = typeof PARSED_AT_BUILD === 'undefined' ? undefined : PARSED_AT_BUILD[fingerprintOf(bytes)];
  return json && JSON.parse(json);
}
