/** The database failed. The message is the driver's own, without the query's values. */
export class StorageError extends Error {
  override name = 'StorageError';
}

export class NewerDatabaseError extends StorageError {
  override name = 'NewerDatabaseError';

  constructor(found: number, known: number) {
    super(
      `The database was written by a newer release of Table Judge (format ${found}, and this release knows ${known}). ` +
        'It was left untouched. Upgrade Table Judge, or point DATABASE_URL at another database.',
    );
  }
}
