import { discord } from './library.ts';

/** What a failed request may tell the log. Discord's own errors also hold the address, its token and the body. */
export interface RestFault {
  /** Absent when no answer came. */
  status?: number;
  /** Discord's own error code, such as 10062. */
  code?: number | string;
  retryAfterMs?: number;
  /** Whether the same request may succeed later. */
  isPassing: boolean;
  cause: string;
}

export function restFaultOf(error: unknown): RestFault {
  if (error instanceof discord.RateLimitError) {
    const retryAfterMs = Math.max(error.retryAfter, error.timeToReset);
    return { status: 429, retryAfterMs, isPassing: true, cause: 'Discord answered 429' };
  }
  if (error instanceof discord.HTTPError) {
    return { status: error.status, isPassing: true, cause: `Discord answered ${error.status}` };
  }
  if (error instanceof discord.DiscordAPIError) {
    const { status, code, rawError } = error;
    const fields = 'errors' in rawError ? faultyFields(rawError.errors, []) : [];
    const where = fields.length > 0 ? `, at ${fields.join(', ')}` : '';
    return { status, code, isPassing: false, cause: `Discord answered ${status}, code ${code}${where}` };
  }
  const { name, code } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  return { isPassing: true, cause: `Discord didn't answer (${typeof code === 'string' ? code : name})` };
}

/** Only the paths: the messages beside them can quote a value. */
function faultyFields(errors: unknown, path: string[]): string[] {
  if (typeof errors !== 'object' || errors === null) return [];
  if ('_errors' in errors) return [path.join('.')];
  return Object.entries(errors).flatMap(([key, inner]) => faultyFields(inner, [...path, key]));
}
