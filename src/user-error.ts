/** A fault that the user can mend. Its message is plain text, shown to them privately and never logged. */
export class UserError extends Error {
  override name = 'UserError';
}
