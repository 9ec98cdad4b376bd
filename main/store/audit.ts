import type { Db } from "./connection.ts";
import type { Page } from "./records.ts";
import { sql } from "./statements.ts";
import type { AuditEntry, AuditEvent } from "./work-records.ts";

/** Returns the entry's id, by which a long action keeps its one entry up to date. */
export function logEvent(
  db: Db,
  annotator: string,
  { action, ...event }: AuditEvent,
  id?: number,
): number {
  const values = [id ?? null, new Date().toISOString(), annotator, action, JSON.stringify(event)];
  return Number(sql(db, "REPLACE INTO audit VALUES (?, ?, ?, ?, ?)").run(values).lastInsertRowid);
}

export interface AuditQuery {
  annotator?: string;
  action?: string;
  offset: number;
  limit: number;
}

type Row = Pick<AuditEntry, "id" | "time" | "annotator" | "action"> & { event: string };

/** Newest first. */
export function listEvents(
  db: Db,
  { annotator, action, offset, limit }: AuditQuery,
): Page<AuditEntry> {
  const from =
    "FROM audit WHERE annotator = coalesce(?, annotator) AND action = coalesce(?, action)";
  const values = [annotator ?? null, action ?? null];
  const nameOf = sql<string>(db, "SELECT name FROM texts WHERE note = ?").pluck();
  const items = sql<Row>(db, `SELECT * ${from} ORDER BY id DESC LIMIT ? OFFSET ?`)
    .all(values, limit, offset)
    .map(({ event: json, ...row }) => {
      const event = JSON.parse(json) as Omit<AuditEvent, "action">;
      return { ...row, ...event, noteName: event.note ? nameOf.get(event.note) : undefined };
    });
  return { total: sql<number>(db, `SELECT count(*) ${from}`).pluck().get(values)!, items };
}

export function loggedAnnotators(db: Db): string[] {
  return sql<string>(db, "SELECT DISTINCT annotator FROM audit ORDER BY 1").pluck().all();
}

/** Takes out of the log each name and path that is one of `names`, or has `id` as a whole word. */
export function redactEvents(db: Db, names: string[], id?: string): void {
  const word = id && new RegExp(`(?<![\\p{L}\\p{N}])${RegExp.escape(id)}(?![\\p{L}\\p{N}])`, "u");
  const redacted = (key: string, value: unknown): unknown =>
    typeof value === "string" &&
    key !== "thing" &&
    (names.includes(value) || (word && word.test(value)))
      ? "…"
      : value;
  const holding = sql<{ id: number; event: string }>(
    db,
    "SELECT id, event FROM audit WHERE instr(event, ?)",
  );
  for (const part of id ? [id, ...names] : names) {
    for (const row of holding.all(JSON.stringify(part).slice(1, -1))) {
      sql(db, "UPDATE audit SET event = ? WHERE id = ?").run(
        JSON.stringify(JSON.parse(row.event, redacted)),
        row.id,
      );
    }
  }
}
