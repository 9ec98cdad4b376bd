import type { Db } from "./connection.ts";

const PAGE_NOTES = 10_000;

/** A 64-bit hash cut to what a number holds, as in `noteKeys`. */
export function shortKey(hash: bigint): number {
  return Number(hash >> 11n);
}

type Keys = [
  id: number,
  identity: number,
  text: number,
  patient: string | null,
  day: string | null,
];

/** The next notes after this one, in order, by what an import can know them. */
export function noteKeys(db: Db, after: number): Keys[] {
  const query = `SELECT id, identity >> 11, fingerprint >> 11, patient, date FROM notes
    WHERE id > ? AND +origin IN (SELECT id FROM items WHERE published)
    ORDER BY id LIMIT ${PAGE_NOTES}`;
  return db.prepare<[number], Keys>(query).raw().all(after);
}
