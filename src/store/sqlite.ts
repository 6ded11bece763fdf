import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import Database from 'libsql';
import { LRUCache } from 'lru-cache';
import { migrate } from './migrations.ts';
import type { Db, Tables } from './tables.ts';

/** The wait blocks the whole process, so it is kept well inside Discord's three seconds. */
const BUSY_TIMEOUT_MS = 1000;

export async function openSqlite(path: string): Promise<Db> {
  if (path !== ':memory:') mkdirSync(dirname(path), { recursive: true });
  const database = new Database(path);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: forKysely(database) }) });
  try {
    // FULL syncs each commit before it is confirmed, and secure_delete overwrites what is erased.
    database.exec(
      `pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma foreign_keys = on; pragma synchronous = full; pragma secure_delete = on`,
    );
    await migrate(db, 'sqlite');
    // This rewrites the file's header, so it waits until the file is known not to be a newer release's.
    database.exec('pragma journal_mode = wal');
    return db;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** The write-ahead log holds deleted pages until it is emptied. */
export async function emptyLog(db: Db): Promise<void> {
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

function forKysely(database: Database.Database): SqliteDatabase {
  const prepare = (query: string): SqliteStatement => {
    const statement = database.prepare(query);
    const hasLimit = query.endsWith(' limit ?');
    // Parameters go as one array: libsql aborts the process on a lone Buffer.
    return {
      reader: statement.reader,
      all: (parameters) => {
        // Unlike `all`, `get` leaves no native cursor to collect, which matters for the query that every interaction makes.
        const wantsOneRow = hasLimit && parameters.at(-1) === 1;
        return wantsOneRow ? [statement.get([...parameters])].filter(Boolean) : statement.all([...parameters]);
      },
      run: (parameters) => statement.run([...parameters]),
      iterate: (parameters) => statement.iterate([...parameters]),
    };
  };
  const statements = new LRUCache<string, SqliteStatement>({ max: 100, memoMethod: prepare });
  return {
    prepare: (query) => {
      // Taking the write lock up front makes a second process wait its turn instead of failing midway. It goes
      // through `exec`, because libsql leaves a prepared statement running after a busy error, which jams later commits.
      if (query === 'begin') database.exec('begin immediate');
      // A full disk rolls back by itself, and a second rollback's error would hide that cause.
      const isDone = query === 'begin' || (query === 'rollback' && !database.inTransaction);
      return statements.memo(isDone ? 'select 1' : query);
    },
    close: () => {
      // libsql keeps the file open while statements live, so without this the last writes stay in the -wal file.
      database.exec('pragma wal_checkpoint(truncate)');
      database.close();
    },
  };
}
