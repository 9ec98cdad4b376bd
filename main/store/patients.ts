import type { Span } from "../text/note.ts";
import { qualifierBits } from "../text/qualifier-names.ts";
import { mentionKey, mentionOf } from "../text/search.ts";
import { candidatesOf, IS_PUBLISHED } from "./candidates.ts";
import type { Db } from "./connection.ts";
import { getItem } from "./items.ts";
import { memo } from "./memo.ts";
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

const PATIENTS = `SELECT patient, count(*) AS notes, min(date) AS first, max(date) AS last FROM notes
  WHERE patient != '' AND ${IS_PUBLISHED} GROUP BY patient ORDER BY patient`;

export function listPatients(
  db: Db,
  { query = "", ...page }: Paged & { query?: string },
): Page<Patient> {
  const all = memo(db, PATIENTS, [], () => sql<Patient>(db, PATIENTS).all());
  const part = query.trim().toLowerCase();
  const { total, items } = pageOf(
    all.filter(({ patient }) => patient.toLowerCase().includes(part)),
    page,
  );
  return {
    total,
    items: items.map((it) => ({ ...it, first: it.first ?? undefined, last: it.last ?? undefined })),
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
