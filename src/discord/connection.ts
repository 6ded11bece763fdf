import type { Logger } from 'pino';

/** What the gateway and the registration both need. */
export interface Connection {
  token: string;
  /** Absent for Discord itself. */
  apiUrl: string | undefined;
  log: Logger;
  stopping: AbortSignal;
  /** Stops the bot, for a fault that trying again can't mend. */
  fail(error: Error): void;
}

/** What the gateway says of the bot when it connects. */
export interface Identity {
  applicationId: string;
  serverIds: readonly string[];
}
