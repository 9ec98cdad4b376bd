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
export function keyOf(passphrase: string): Buffer {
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

export function checkIsNew(path: string): void {
  if (!existsSync(path)) return;
  throw new UserError("file-exists", `${path} already exists. Choose another name.`);
}

export function createProject(path: string, passphrase: string): Db {
  checkIsNew(path);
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

function checkedVersion(db: Db, everyPage: boolean): number {
  if (db.pragma("application_id", { simple: true }) !== APPLICATION_ID) throw damaged();
  const version = db.pragma("user_version", { simple: true }) as number;
  if (version > VERSION) {
    const message = "This project was saved by a newer version of Chartmark. Update Chartmark.";
    throw new UserError("newer-project", message);
  }
  if (everyPage && db.pragma("quick_check(1)", { simple: true }) !== "ok") throw damaged();
  return version;
}

function checkedSize(path: string): number {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size < 2 * PAGE_BYTES) throw damaged();
  return stats.size;
}

export function wrongPassphrase(): UserError {
  return new UserError("wrong-passphrase", "The passphrase is wrong.");
}

/** Reads two pages, and takes no lock. Never call it on a file that this process has open. */
export function checkPassphrase(path: string, passphrase: string): void {
  const bytes = checkedSize(path);
  if (fitsSecondPage(path, keyOf(passphrase))) return;
  throw bytes % PAGE_BYTES === 0 ? wrongPassphrase() : damaged();
}

function connect(path: string, passphrase: string, use: (db: Db, bytes: number) => Db): Db {
  const bytes = checkedSize(path);
  const db = new Database(path, { fileMustExist: true, timeout: 0 });
  try {
    unlock(db, passphrase);
    return use(db, bytes);
  } catch (error) {
    db.close();
    const code = error instanceof Database.SqliteError ? error.code : "";
    if (code.startsWith("SQLITE_BUSY")) {
      const message = "This project is open in another window or command. Close it there first.";
      throw new UserError("project-in-use", message);
    }
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(code)) throw error;
    checkPassphrase(path, passphrase);
    throw damaged();
  }
}

export function openProject(path: string, passphrase: string): Db {
  return connect(path, passphrase, (db, bytes) =>
    prepare(db, checkedVersion(db, bytes <= CHECKED_BYTES)),
  );
}

/** Decrypts and authenticates every page in use. */
export function checkProject(path: string, passphrase: string): void {
  connect(path, passphrase, (db) => {
    checkedVersion(db, true);
    return db.close();
  });
}

/** Only for a copy: interrupted, this destroys the file. */
export function rekey(path: string, passphrase: string, next: string): void {
  connect(path, passphrase, (db) => {
    // A journal would double the disk space needed, to protect a file that is thrown away.
    db.unsafeMode(true).pragma("journal_mode = OFF");
    db.pragma("synchronous = FULL");
    db.rekey(keyOf(next));
    db.pragma("journal_mode = WAL");
    return db.close();
  });
}

/** Connections whose file is being copied. */
const held = new WeakSet<Db>();

/** Moves the log into the file and empties it: now, or else when the copy under way is done. */
export function emptyLog(db: Db): void {
  if (!held.has(db)) db.pragma("wal_checkpoint(TRUNCATE)");
}

/**
 * In WAL mode only a checkpoint writes to the file. While they are held back, it stays as the
 * project was at the start and can be copied byte by byte, and edits go on into the log.
 */
export async function withFileAtRest(db: Db, copy: () => Promise<void>): Promise<void> {
  if (held.has(db)) throw new UserError("job-running", "A backup is already being made.");
  emptyLog(db);
  const pages = db.pragma("wal_autocheckpoint", { simple: true }) as number;
  db.pragma("wal_autocheckpoint = 0");
  held.add(db);
  try {
    await copy();
  } finally {
    held.delete(db);
    db.pragma(`wal_autocheckpoint = ${pages}`);
    try {
      emptyLog(db);
    } catch {
      // On a full disk the log keeps what it has, and the copy is no worse for that.
    }
  }
}
