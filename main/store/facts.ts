import { namesFor } from "../formats/column-names.ts";
import { readDate } from "../formats/dates.ts";
import { patientOf } from "../scoring/units.ts";
import type { Db } from "./connection.ts";
import { sql } from "./statements.ts";

type Meta = Record<string, string>;

/** Whose a note is and from when, which the table of notes repeats for filters and deletion. */
export interface Facts {
  patient: string | null;
  date: string | null;
}

function dateOf(meta: Meta): string | undefined {
  const written = meta[namesFor("date", Object.keys(meta))[0]];
  if (!written || /^\d{4}-\d\d-\d\d/.test(written)) return written;
  const readings = new Set(Object.values(readDate(written)).filter(Boolean));
  return readings.size === 1 ? [...readings][0] : undefined;
}

export function factsOf(meta: Meta = {}): Facts {
  const patient = patientOf(meta) ?? meta[namesFor("patient", Object.keys(meta))[0]]?.trim();
  return { patient: patient || null, date: dateOf(meta) || null };
}

/** Gives a note the facts that it lacks, in its metadata too. */
export function completeFacts(db: Db, note: number, { patient, date }: Facts): void {
  const known = sql<Facts>(db, "SELECT patient, date FROM notes WHERE id = ?").get(note);
  if (!known) return;
  const all = { patient: known.patient ?? patient, date: known.date ?? date };
  const added = Object.entries(all).filter(([key, value]) => value !== known[key as keyof Facts]);
  if (added.length === 0) return;
  sql(db, "UPDATE notes SET patient = @patient, date = @date WHERE id = ?").run(note, all);
  // What the metadata has already stays, such as a date that could not be read.
  const patch = "UPDATE texts SET meta = json_patch(?, coalesce(meta, '{}')) WHERE note = ?";
  sql(db, patch).run(JSON.stringify(Object.fromEntries(added)), note);
}

/** For a project that was stored without them. */
export function deriveFacts(db: Db): void {
  const query =
    "SELECT note, meta FROM texts WHERE note > ? AND meta NOT NULL ORDER BY note LIMIT 1000";
  const next = db.prepare<[number], { note: number; meta: string }>(query);
  const update = db.prepare("UPDATE notes SET patient = @patient, date = @date WHERE id = ?");
  for (let rows = next.all(0); rows.length > 0; rows = next.all(rows.at(-1)!.note)) {
    for (const { note, meta } of rows) update.run(note, factsOf(JSON.parse(meta) as Meta));
  }
}
