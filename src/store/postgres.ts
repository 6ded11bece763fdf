import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { migrate } from './migrations.ts';
import type { Db, Tables } from './tables.ts';

const CONNECT_TIMEOUT_MS = 3000;
const QUERY_TIMEOUT_MS = 20_000;

export async function openPostgres(url: string, queryTimeoutMs = QUERY_TIMEOUT_MS): Promise<Db> {
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: queryTimeoutMs,
    // A replica that freezes mid-write must not hold its server's lock for ever.
    idle_in_transaction_session_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
  });
  // A restart breaks open connections. Their queries fail by themselves, but an unheard error event would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool: droppingStuckClients(pool) }) });
  try {
    await migrate(db, 'postgres');
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** After a failover, open connections can fall silent. Kysely would put them back in the pool, to time out for ever. */
function droppingStuckClients(pool: pg.Pool): PostgresPool {
  return {
    end: () => pool.end(),
    async connect() {
      const client = await pool.connect();
      let stuck: Error | undefined;
      const query = async (sql: string, parameters: readonly unknown[]): Promise<pg.QueryResult> => {
        if (stuck) throw stuck;
        return client.query(sql, [...parameters]).catch((error: Error) => {
          // An error from the server itself shows that the connection works.
          if (!(error instanceof pg.DatabaseError)) stuck = error;
          throw error;
        });
      };
      // The cast leaves out cursors, which the bot doesn't use.
      return { query, release: () => client.release(stuck) } as unknown as PostgresPoolClient;
    },
  };
}
