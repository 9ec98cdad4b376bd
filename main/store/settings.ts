import type { Db } from "./connection.ts";

export function readSetting(db: Db, key: string): unknown {
  const query = "SELECT value FROM settings WHERE key = ?";
  const json = db.prepare<[string], string>(query).pluck().get(key);
  return json === undefined ? undefined : JSON.parse(json);
}

export function writeSetting(db: Db, key: string, value: unknown): void {
  db.prepare("INSERT OR REPLACE INTO settings VALUES (?, ?)").run(key, JSON.stringify(value));
}
