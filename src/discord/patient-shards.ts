import { setTimeout as sleep } from 'node:timers/promises';
import type { IShardingStrategy, WebSocketOptions } from 'discord.js';
import type { Logger } from 'pino';
import { backOffMs, identifyPauseMs, LONGEST_PAUSE_MS, pause } from './back-off.ts';
import { discord } from './library.ts';

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

interface Shard {
  /** Absent while it is down. */
  upSince?: number;
  failures: number;
  pause?: Promise<void>;
}

/** Tracks which shards are up, and adds the back-off that discord.js lacks: alone, it reconnects twice a second. */
export class PatientShards {
  readonly #shards = new Map<number, Shard>();
  readonly #log: Logger;
  readonly #stopping: AbortSignal;

  constructor(log: Logger, stopping: AbortSignal) {
    this.#log = log;
    this.#stopping = stopping;
  }

  get areAllUp(): boolean {
    return this.#shards.size > 0 && [...this.#shards.values()].every(({ upSince }) => upSince !== undefined);
  }

  cameUp(id: number): void {
    this.#shards.set(id, { upSince: performance.now(), failures: this.#shards.get(id)?.failures ?? 0 });
    this.#log.info({ shard: id }, 'Connected to the gateway');
  }

  wentDown(id: number): void {
    if (this.#stopping.aborted) return;
    const { upSince = Number.POSITIVE_INFINITY, failures = 0 } = this.#shards.get(id) ?? {};
    // Only a connection that lasted clears the count, so that a flapping one backs off too.
    const earlier = performance.now() - upSince > LONGEST_PAUSE_MS ? 0 : failures;
    const retryInMs = backOffMs(earlier + 1);
    this.#shards.set(id, { failures: earlier + 1, pause: sleep(retryInMs) });
    this.#log.warn({ shard: id, retryInMs }, 'The gateway connection is down, and will be tried again');
  }

  /** For the Client's `buildStrategy` option. */
  strategyFor(manager: Manager): IShardingStrategy {
    // A shard looks up its session before each connection, which is the one place where it can be held.
    const { retrieveSessionInfo } = manager.options;
    manager.options.retrieveSessionInfo = (id) =>
      this.#shards.get(id)?.pause?.then(() => retrieveSessionInfo(id)) ?? retrieveSessionInfo(id);

    const strategy = new discord.SimpleShardingStrategy(manager);
    const connect = strategy.connect.bind(strategy);
    strategy.connect = async () => {
      for (const id of await manager.getShardIds()) this.#shards.set(id, { failures: 0 });
      await this.#spareIdentifies(manager);
      // A shard whose first connection fails goes on trying, so failing the login would leave it behind.
      if (!this.#stopping.aborted) await connect().catch(() => undefined);
    };
    return strategy;
  }

  async #spareIdentifies(manager: Manager): Promise<void> {
    const { session_start_limit: budget } = await manager.fetchGatewayInformation();
    const waitMs = identifyPauseMs(budget, this.#shards.size);
    if (waitMs === 0) return;
    this.#log.warn(
      { remaining: budget.remaining, waitMs },
      "Few of today's gateway logins are left, so this one waits. Check what keeps restarting the bot",
    );
    await pause(waitMs, this.#stopping);
  }
}
