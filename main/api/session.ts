import type { Db } from "../store/connection.ts";
import { UserError } from "../text/user-error.ts";
import type { Checked } from "./checks.ts";
import { Project } from "./project.ts";
import type { ApiEvent, CallName, ProjectInfo, Result } from "./types.ts";

/** The handlers of the calls named `Prefix`, or whose names start with it and a dot. */
export type Handlers<Prefix extends string> = {
  [Name in Extract<CallName, Prefix | `${Prefix}.${string}`>]: (
    args: Checked<Name>,
    session: Session,
  ) => Result<Name> | Promise<Result<Name>>;
};

/** Holds the one project that is open, if any. */
export class Session {
  current: Project | undefined;
  readonly #emit: (event: ApiEvent) => void;
  #changes: Promise<unknown> = Promise.resolve();

  constructor(emit: (event: ApiEvent) => void) {
    this.#emit = emit;
  }

  get project(): Project {
    if (this.current) return this.current;
    throw new UserError("no-project", "No project is open.");
  }

  get db(): Db {
    return this.project.db;
  }

  lock(): Promise<void> {
    return this.#replace(() => {});
  }

  open(connect: () => Db, info: ProjectInfo): Promise<Project> {
    return this.#replace(() => (this.current = new Project(connect(), info, this.#emit)));
  }

  /** One change at a time, so that a double click cannot leave a file open and locked. */
  #replace<Next>(next: () => Next): Promise<Next> {
    const change = this.#changes.then(async () => {
      const old = this.current;
      this.current = undefined;
      await old?.close();
      return next();
    });
    this.#changes = change.catch(() => {});
    return change;
  }
}
