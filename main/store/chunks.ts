import type { Db } from "./connection.ts";
import { getItem, growItem, type ItemKind } from "./items.ts";

/** Models, embeddings and checkpoints are stored in pieces that each take about 20 ms to write. */
export const CHUNK_BYTES = 1 << 20;

export function addChunk(db: Db, item: number, position: number, bytes: Uint8Array): void {
  db.transaction(() => {
    db.prepare("INSERT INTO chunks VALUES (?, ?, ?)").run(item, position, bytes);
    growItem(db, item, bytes.length);
  })();
}

export function readChunk(
  db: Db,
  kind: ItemKind,
  item: number,
  position: number,
): Uint8Array | undefined {
  getItem(db, kind, item);
  const query = "SELECT bytes FROM chunks WHERE item = ? AND position = ?";
  return db.prepare<[number, number], Uint8Array>(query).pluck().get(item, position);
}

/** Joins an item's chunks, however they are fetched. */
export async function joinChunks(
  read: (position: number) => Promise<Uint8Array | undefined>,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for (let chunk; (chunk = await read(chunks.length));) chunks.push(chunk);
  return Buffer.concat(chunks);
}
