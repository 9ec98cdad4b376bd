import { compareRanges, type Span } from "./note.ts";

// A blob is a count, a fixed record for each span, and JSON with the categories and rarer fields.
// A record: start (u32), end (u32), category index (u32), confidence (f64, NaN if there is none).
const COUNT_BYTES = 4;
const RECORD_BYTES = 20;
const decoder = new TextDecoder();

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
  const trailer = new TextEncoder().encode(JSON.stringify([categories, rare] satisfies Trailer));
  const bytes = new Uint8Array(COUNT_BYTES + sorted.length * RECORD_BYTES + trailer.length);
  const view = new DataView(bytes.buffer);
  view.setUint32(0, sorted.length, true);
  let at = COUNT_BYTES;
  for (const { start, end, category, confidence } of sorted) {
    view.setUint32(at, start, true);
    view.setUint32(at + 4, end, true);
    view.setUint32(at + 8, categories.indexOf(category), true);
    view.setFloat64(at + 12, confidence ?? Number.NaN, true);
    at += RECORD_BYTES;
  }
  bytes.set(trailer, at);
  return bytes;
}

export function countSpans(packed: Uint8Array): number {
  return new DataView(packed.buffer, packed.byteOffset).getUint32(0, true);
}

export function unpackSpans(packed: Uint8Array): Span[] {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.byteLength);
  const end = COUNT_BYTES + countSpans(packed) * RECORD_BYTES;
  const [categories, rare] = JSON.parse(decoder.decode(packed.subarray(end))) as Trailer;
  const spans: Span[] = [];
  for (let at = COUNT_BYTES; at < end; at += RECORD_BYTES) {
    const span: Span = {
      start: view.getUint32(at, true),
      end: view.getUint32(at + 4, true),
      category: categories[view.getUint32(at + 8, true)],
    };
    const confidence = view.getFloat64(at + 12, true);
    if (!Number.isNaN(confidence)) span.confidence = confidence;
    spans.push(Object.assign(span, rare[spans.length]));
  }
  return spans;
}
