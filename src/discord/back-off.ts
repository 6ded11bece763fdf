import { setTimeout as sleep } from 'node:timers/promises';

const FIRST_PAUSE_MS = 500;
/** At this pace a day holds 720 attempts, which is under Discord's 1000 identifies. */
export const LONGEST_PAUSE_MS = 120_000;

/** Doubles with each failure in a row. The jitter keeps shards and replicas out of step. */
export function backOffMs(failures: number): number {
  return Math.round(Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (failures - 1)) * (1 + Math.random() / 4));
}

/** Waits, or less if the bot is stopped meanwhile. */
export function pause(ms: number, stopping: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal: stopping }).catch(() => undefined);
}

export interface IdentifyBudget {
  total: number;
  remaining: number;
  reset_after: number;
}

/**
 * Discord resets a token that uses up its day's identifies. A process that keeps being restarted can't remember
 * its failures, but Discord's count shows them: the last tenth is spread over what is left of the day.
 */
export function identifyPauseMs({ total, remaining, reset_after }: IdentifyBudget, shardCount: number): number {
  if (remaining > total / 10 + shardCount) return 0;
  return Math.ceil(reset_after / Math.max(1, Math.floor(remaining / shardCount)));
}
