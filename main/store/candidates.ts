import type { Db } from "./connection.ts";
import { getItem, listItems } from "./items.ts";
import { hasKind } from "./kinds.ts";
import { idsOf } from "./memo.ts";
import { byDate, byDoubt } from "./orders.ts";
import { packSpans } from "../text/packed-spans.ts";
import type { NoteOrder, Selection } from "./records.ts";

export const IS_PUBLISHED = "origin IN (SELECT id FROM items WHERE published)";
const NOTES = `SELECT id FROM notes WHERE ${IS_PUBLISHED}`;
const IS_BEGUN = `(length(spans) > ${packSpans([]).length} OR rejected IS NOT NULL)`;

type Test = (note: number) => boolean;

function among(ids: number[]): Test {
  const mask = new Uint8Array(ids.reduce((most, id) => Math.max(most, id), 0) + 1);
  for (const id of ids) mask[id] = 1;
  return (note) => mask[note] === 1;
}

function inLayer(db: Db, layer: number, table: string, rest = ""): number[] {
  getItem(db, "layer", layer);
  return idsOf(db, `SELECT note AS id FROM ${table} WHERE layer = ? ${rest}`, [layer], layer);
}

function reviewTests(db: Db, { layer, state }: NonNullable<Selection["review"]>): Test[] {
  if (!layer) return [() => state === "open" || state === "any"];
  const isDone = among(inLayer(db, layer, "annotations"));
  const tests: Test[] = [];
  if (getItem(db, "layer", layer).details.sample) tests.push(among(inLayer(db, layer, "drafts")));
  if (state !== "any") tests.push((note) => isDone(note) === (state === "done"));
  if (state === "started") tests.push(among(inLayer(db, layer, "drafts", `AND ${IS_BEGUN}`)));
  return tests;
}

function testsOf(db: Db, { source, layer, spans, review, patient, from, to }: Selection): Test[] {
  const tests = review ? reviewTests(db, review) : [];
  const where = (query: string, ...values: unknown[]): unknown =>
    tests.push(among(idsOf(db, query, values)));
  if (source)
    where("SELECT note AS id FROM source_notes WHERE source = ?", getItem(db, "source", source).id);
  if (layer) tests.push(among(inLayer(db, layer, "annotations")));
  if (spans) tests.push(hasKind(db, { ...spans, layer: getItem(db, "layer", spans.layer).id }));
  if (patient !== undefined) where("SELECT id FROM notes WHERE patient = ?", patient);
  // A time may follow the day, and "~" sorts after all that can stand between them.
  if (from || to)
    where("SELECT id FROM notes WHERE date BETWEEN ? AND ?", from ?? "0", `${to ?? "9"}~`);
  return tests;
}

/** The notes of the samples that are annotated blind. */
export function sampledIds(db: Db, except?: number): number[] {
  return listItems(db, "layer")
    .filter(({ id, details }) => details.sample && details.prefilledBy === null && id !== except)
    .flatMap(({ id }) => inLayer(db, id, "drafts"));
}

/** Leaves out the notes of blind samples other than the one given, and copies of those notes. */
export function withoutSampled(db: Db, notes: number[], except: number): number[] {
  const query = `SELECT id FROM notes WHERE fingerprint IN (
    SELECT fingerprint FROM notes WHERE id IN (SELECT value FROM json_each(?)))`;
  const isSampled = among(idsOf(db, query, [JSON.stringify(sampledIds(db, except))]));
  return notes.filter((note) => !isSampled(note));
}

/** The notes that meet those of the conditions that can be told without reading a note. */
export function candidatesOf(db: Db, selection: Selection, order: NoteOrder): number[] {
  const all = idsOf(db, `${NOTES} ORDER BY id`);
  const notes = testsOf(db, selection).reduce((ids, test) => ids.filter(test), all);
  if (order === "import") return notes;
  if (order === "date") return byDate(db, notes);
  if ("drawn" in order)
    return inLayer(db, order.drawn, "drafts", "ORDER BY rowid").filter(among(notes));
  const isSampled = among(sampledIds(db));
  return byDoubt(
    db,
    getItem(db, "layer", order.doubt).id,
    notes.filter((note) => !isSampled(note)),
  );
}
