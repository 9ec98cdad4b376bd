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
