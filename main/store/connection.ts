import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
// oxlint-disable-next-line import/default -- Its types use `export =`, which the rule misreads.
import Database from "better-sqlite3";
import { UserError } from "../text/user-error.ts";
import { fitsSecondPage, PAGE_BYTES } from "./key-check.ts";
import { APPLICATION_ID, migrate, VERSION } from "./migrations.ts";

export type Db = Database.Database;

/** Larger files open too slowly if checked whole; their damage shows when a page is read. */
const CHECKED_BYTES = 32_000_000;

function damaged(): UserError {
  const message = "This is not a Chartmark project, or the file is damaged.";
  return new UserError("damaged-project", message);
}

/** One passphrase can reach us composed or decomposed, by keyboard and system. */
function keyOf(passphrase: string): Buffer {
  return Buffer.from(passphrase.normalize("NFC"));
}

function unlock(db: Db, passphrase: string): void {
  db.pragma("cipher = 'sqlcipher'");
  db.pragma("legacy = 4");
  db.key(keyOf(passphrase));
  // The lock is held until closing, and the system drops it if the process dies.
  db.pragma("locking_mode = EXCLUSIVE");
}

function prepare(db: Db, version: number): Db {
  db.pragma("temp_store = MEMORY");
  db.pragma("journal_mode = WAL");
  db.pragma("synchronous = FULL");
  db.pragma("secure_delete = ON");
  db.pragma("trusted_schema = OFF");
  db.pragma("cache_size = -64000");
  migrate(db, version);
  return db;
}

export function createInMemory(): Db {
  return prepare(new Database(":memory:"), 0);
}

export function createProject(path: string, passphrase: string): Db {
  if (existsSync(path)) {
    throw new UserError("file-exists", `${path} already exists. Choose another name.`);
  }
  writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  const db = new Database(path, { timeout: 0 });
  try {
    unlock(db, passphrase);
    prepare(db, 0).pragma("wal_checkpoint(TRUNCATE)");
    return db;
  } catch (error) {
    db.close();
    rmSync(path);
    throw error;
  }
}

function checkedVersion(db: Db, bytes: number): number {
  if (db.pragma("application_id", { simple: true }) !== APPLICATION_ID) throw damaged();
  const version = db.pragma("user_version", { simple: true }) as number;
  if (version > VERSION) {
    const message = "This project was saved by a newer version of Chartmark. Update Chartmark.";
    throw new UserError("newer-project", message);
  }
  if (bytes <= CHECKED_BYTES && db.pragma("quick_check(1)", { simple: true }) !== "ok") {
    throw damaged();
  }
  return version;
}

export function openProject(path: string, passphrase: string): Db {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size < 2 * PAGE_BYTES) throw damaged();
  const db = new Database(path, { fileMustExist: true, timeout: 0 });
  try {
    unlock(db, passphrase);
    return prepare(db, checkedVersion(db, stats.size));
  } catch (error) {
    db.close();
    const code = error instanceof Database.SqliteError ? error.code : "";
    if (code.startsWith("SQLITE_BUSY")) {
      const message = "This project is open in another window or command. Close it there first.";
      throw new UserError("project-in-use", message);
    }
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(code)) throw error;
    if (stats.size % PAGE_BYTES !== 0 || fitsSecondPage(path, keyOf(passphrase))) throw damaged();
    throw new UserError("wrong-passphrase", "The passphrase is wrong.");
  }
}

/** Connections whose file is being copied. */
const held = new WeakSet<Db>();

/** Moves the log into the file and empties it: now, or else when the copy under way is done. */
export function emptyLog(db: Db): void {
  if (!held.has(db)) db.pragma("wal_checkpoint(TRUNCATE)");
}
