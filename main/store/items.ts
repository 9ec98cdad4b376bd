import type { ModelCard } from "../learning/model-file.ts";
import type { GoldOrigin, Maker } from "../scoring/evaluation.ts";
import { UserError } from "../text/user-error.ts";
import type { Db } from "./connection.ts";
import type { CategoryCount, Layer, ModelId, StoppedTraining } from "./records.ts";
import { sql } from "./statements.ts";

export interface Details {
  /** `digest` is the hash of all that was imported. */
  source: { digest: string };
  /** `overlapKnown`: its model could tell which notes it was trained on. */
  layer: Pick<Layer, "kind" | "annotator" | "source" | "model" | "device" | "sample"> &
    Pick<Maker, "hash" | "folds" | "int8"> &
    Pick<GoldOrigin, "prefilledBy"> & {
      overlapKnown?: boolean;
      /** The names of all the layers whose suggestions were on show, and the first one's model. */
      prefills?: string[];
      startedFrom?: ModelId;
      /** What was asked of the tagging that made it, or the hash of the file that it came in. */
      request?: string;
      /** The person's layer that it holds the latest suggestions for. */
      suggestsFor?: number;
    };
  /** A layer that a stopped tagging left half made. */
  tagging: { request: string };
  termList: Record<string, never>;
  /** `digest` is the hash of its file. */
  model: { card: ModelCard; digest: string; taught?: { layer: number; reviewed: number } };
  embeddings: { tokens: number; width: number };
  /** `request` is what the run was started with. */
  training: Pick<StoppedTraining, "recipe" | "fraction" | "curve"> & { request: unknown };
}

export type ItemKind = keyof Details;

export interface Item<Kind extends ItemKind> {
  id: number;
  name: string;
  created: string;
  /** Notes, for a source or a layer; bytes, for what is stored in chunks. */
  size: number;
  details: Details[Kind];
}

type Row = Omit<Item<ItemKind>, "details"> & { details: string };

const SELECT = "SELECT id, name, created, size, details FROM items WHERE published AND kind = ?";

function parse<Kind extends ItemKind>(row: Row): Item<Kind> {
  return { ...row, details: JSON.parse(row.details) as Details[Kind] };
}

export function listItems<Kind extends ItemKind>(db: Db, kind: Kind): Item<Kind>[] {
  return db
    .prepare<[string], Row>(`${SELECT} ORDER BY id`)
    .all(kind)
    .map(parse<Kind>);
}

export function getItem<Kind extends ItemKind>(db: Db, kind: Kind, id: number): Item<Kind> {
  const row = sql<Row>(db, `${SELECT} AND id = ?`).get(kind, id);
  if (row) return parse(row);
  const what = kind === "termList" ? "term list" : kind;
  throw new UserError("not-found", `The ${what} is not in the project. It may have been deleted.`);
}

/** A layer outlives the model that made it. */
export function isAtHand(db: Db, model?: ModelId): model is ModelId {
  return typeof model === "string" || listItems(db, "model").some(({ id }) => id === model);
}

export function nameOfItem(db: Db, id: number): string | undefined {
  return sql<string>(db, "SELECT name FROM items WHERE id = ?").pluck().get(id);
}

/** Starts an item that nothing shows until it is published. */
export function beginItem(db: Db, kind: ItemKind): number {
  return Number(db.prepare("INSERT INTO items (kind) VALUES (?)").run(kind).lastInsertRowid);
}

/** Names are unique within a kind, so that the command line can use them. */
export function nameItem(db: Db, kind: ItemKind, id: number, wanted: string): void {
  const others = "SELECT name FROM items WHERE published AND kind = ? AND id != ?";
  const taken = new Set(db.prepare(others).pluck().all(kind, id));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted} (${copy})`;
  db.prepare("UPDATE items SET name = ? WHERE id = ?").run(name, id);
}

export function publishItem<Kind extends ItemKind>(
  db: Db,
  kind: Kind,
  id: number,
  name: string,
  details: Details[Kind],
): Item<Kind> {
  const publish = db.prepare(
    "UPDATE items SET published = 1, kind = ?, created = ?, details = ? WHERE id = ?",
  );
  db.transaction(() => {
    nameItem(db, kind, id, name);
    publish.run(kind, new Date().toISOString(), JSON.stringify(details), id);
  })();
  return getItem(db, kind, id);
}

export function describeItem(db: Db, id: number, details: Details[ItemKind]): void {
  db.prepare("UPDATE items SET details = ? WHERE id = ?").run(JSON.stringify(details), id);
}

export function hideItem(db: Db, id: number): void {
  db.prepare("UPDATE items SET published = 0 WHERE id = ?").run(id);
}

export function hiddenItems(db: Db): number[] {
  return db.prepare<[], number>("SELECT id FROM items WHERE NOT published").pluck().all();
}

export function growItem(db: Db, id: number, by: number): void {
  sql(db, "UPDATE items SET size = size + ?, revision = revision + 1 WHERE id = ?").run(by, id);
}

export function tally(counts: Map<string, number>, category: string, by = 1): void {
  counts.set(category, (counts.get(category) ?? 0) + by);
}

export function addCounts(db: Db, item: number, counts: Map<string, number>): void {
  const add = sql(
    db,
    `INSERT INTO category_counts VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET count = count + excluded.count`,
  );
  for (const [category, count] of counts) add.run(item, category, count);
}

export function categoriesOf(db: Db, item: number): CategoryCount[] {
  const query = "SELECT category, count FROM category_counts WHERE item = ? AND count > 0";
  return db.prepare<[number], CategoryCount>(`${query} ORDER BY category`).all(item);
}
