import type { Span } from "../text/note.ts";
import { qualifierBits } from "../text/qualifier-names.ts";
import { mentionKey, mentionOf } from "../text/search.ts";
import { candidatesOf, IS_PUBLISHED } from "./candidates.ts";
import type { Db } from "./connection.ts";
import { getItem } from "./items.ts";
import { columnsOf, memo } from "./memo.ts";
import { readText, spansOf } from "./notes.ts";
import type { Page } from "./records.ts";
import { sql } from "./statements.ts";
import { excerptOf } from "./summaries.ts";
import type { Patient, PatientNote } from "./work-records.ts";

interface Paged {
  offset: number;
  limit: number;
}

function pageOf<Item>(all: Item[], { offset, limit }: Paged): Page<Item> {
  return { total: all.length, items: all.slice(offset, offset + limit) };
}

/** Grouped here, since SQLite's sorter would keep edits waiting twice as long. */
function notesByPatient(db: Db): [patient: string, notes: number[]][] {
  const query = `SELECT id, patient AS value FROM notes WHERE patient != '' AND ${IS_PUBLISHED}`;
  return memo(db, query, [], () => {
    const [ids, patients] = columnsOf<string>(db, query);
    const groups = Map.groupBy(ids, (_, i) => patients[i]);
    return [...groups.keys()].sort().map((patient) => [patient, groups.get(patient)!]);
  });
}

export function listPatients(
  db: Db,
  { query = "", ...page }: Paged & { query?: string },
): Page<Patient> {
  const part = query.trim().toLowerCase();
  const found = notesByPatient(db).filter(([patient]) => patient.toLowerCase().includes(part));
  const { total, items } = pageOf(found, page);
  const period = sql<Record<"first" | "last", string | null>>(
    db,
    `SELECT min(date) AS first, max(date) AS last FROM notes
     WHERE id IN (SELECT value FROM json_each(?))`,
  );
  return {
    total,
    items: items.map(([patient, notes]) => {
      const { first, last } = period.get(JSON.stringify(notes))!;
      return { patient, notes: notes.length, first: first ?? undefined, last: last ?? undefined };
    }),
  };
}

function entitiesOf(text: string, spans: Span[]): PatientNote["entities"] {
  const groups = Map.groupBy(
    spans,
    (span) => `${qualifierBits(span)} ${span.category}\0${mentionKey(mentionOf(text, span))}`,
  );
  return Array.from(groups.values(), (same) => ({
    mention: mentionOf(text, same[0]),
    span: same[0],
    count: same.length,
  }));
}

export function readPatient(
  db: Db,
  { patient, layer, ...page }: Paged & { patient: string; layer?: number },
): Page<PatientNote> {
  const { total, items } = pageOf(candidatesOf(db, { patient }, "date"), page);
  const noteOf = (id: number): PatientNote => {
    const { name, text, meta } = readText(db, id)!;
    const spans = layer ? spansOf(db, getItem(db, "layer", layer).id, id) : undefined;
    return {
      id,
      name,
      date: meta?.date,
      excerpt: excerptOf(text, 0),
      entities: spans && entitiesOf(text, spans),
    };
  };
  return { total, items: items.map(noteOf) };
}
