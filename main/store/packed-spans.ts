import { compareRanges, type Span } from "../text/note.ts";

// A blob is a count, a fixed record for each span, and JSON with the categories and rarer fields.
// A record: start (u32), end (u32), category index (u32), confidence (f64, NaN if there is none).
const COUNT_BYTES = 4;
const RECORD_BYTES = 20;

type Rare = Pick<Span, "fragments" | "qualifiers" | "codes">;
type Trailer = [categories: string[], rare: Record<number, Rare>];

/** Packs a note's spans in reading order. */
export function packSpans(spans: Span[]): Uint8Array {
  const sorted = spans.toSorted(compareRanges);
  const categories = [...new Set(sorted.map((span) => span.category))];
  const rare: Trailer[1] = {};
  sorted.forEach(({ fragments, qualifiers, codes }, i) => {
    if (fragments || qualifiers || codes) rare[i] = { fragments, qualifiers, codes };
  });
  const trailer = JSON.stringify([categories, rare] satisfies Trailer);
  const bytes = Buffer.alloc(
    COUNT_BYTES + sorted.length * RECORD_BYTES + Buffer.byteLength(trailer),
  );
  let at = bytes.writeUInt32LE(sorted.length);
  for (const { start, end, category, confidence } of sorted) {
    at = bytes.writeUInt32LE(start, at);
    at = bytes.writeUInt32LE(end, at);
    at = bytes.writeUInt32LE(categories.indexOf(category), at);
    at = bytes.writeDoubleLE(confidence ?? Number.NaN, at);
  }
  bytes.write(trailer, at);
  return bytes;
}

export function countSpans(packed: Uint8Array): number {
  return new DataView(packed.buffer, packed.byteOffset).getUint32(0, true);
}

export function unpackSpans(packed: Uint8Array): Span[] {
  const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.byteLength);
  const end = COUNT_BYTES + bytes.readUInt32LE() * RECORD_BYTES;
  const [categories, rare] = JSON.parse(bytes.toString("utf8", end)) as Trailer;
  const spans: Span[] = [];
  for (let at = COUNT_BYTES; at < end; at += RECORD_BYTES) {
    const span: Span = {
      start: bytes.readUInt32LE(at),
      end: bytes.readUInt32LE(at + 4),
      category: categories[bytes.readUInt32LE(at + 8)],
    };
    const confidence = bytes.readDoubleLE(at + 12);
    if (!Number.isNaN(confidence)) span.confidence = confidence;
    spans.push(Object.assign(span, rare[spans.length]));
  }
  return spans;
}
