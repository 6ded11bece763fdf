import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** An administrator's address on a throwaway server. The PostgreSQL tests are skipped without it. */
export const postgresUrl = process.env.TEST_POSTGRES_URL || undefined;

/** Makes an empty database, and gives its address. */
export async function createDatabase(): Promise<string> {
  const name = `test_${randomBytes(6).toString('hex')}`;
  const admin = new pg.Client({ connectionString: postgresUrl });
  await admin.connect();
  await admin.query(`create database ${name}`).finally(() => admin.end());
  const url = new URL(postgresUrl as string);
  url.pathname = `/${name}`;
  return url.href;
}
