/**
 * A failure that the user can act on. The message names the cause and never quotes a note.
 * The code, such as `wrong-passphrase`, lets the window and tests tell failures apart.
 */
export class UserError extends Error {
  override name = "UserError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
