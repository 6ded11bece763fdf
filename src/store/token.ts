import { randomBytes } from 'node:crypto';

/** Random rather than counted, so that an erase or a restore can't bring an old revision's name back. */
export function newToken(): string {
  return randomBytes(8).toString('hex');
}
