import { narrow } from "../text/search.ts";

// The search index's arithmetic. Each run of one, two or three characters is hashed to a bucket,
// and a bucket lists which of a segment's notes have such a run. The high byte picks a shard. In a
// shard, a bucket is its low byte, a count, and that many notes; or, from 32 notes on, a bitmap.
export const SEGMENT_NOTES = 256;
export const SHARDS = 256;
export const BITMAP_BYTES = SEGMENT_NOTES / 8;
const BUCKETS = SHARDS * 256;
/** From here on characters are so many that two of them say as much as three letters do. */
const FIRST_IDEOGRAPH = 0x2e80;
const SKIPPED = 1;
const MOST_PROBES = 12;

const folded = new Uint16Array(0x10000);

/** At least as forgiving as `patternOf`, which then checks each candidate. */
function fold(code: number): number {
  let character = String.fromCharCode(narrow(code));
  if (character.toUpperCase().length === 1) character = character.toUpperCase();
  if (character.toLowerCase().length === 1) character = character.toLowerCase();
  // The second half of a surrogate pair holds its letter case.
  const isSkipped = /\s/.test(character) || code === 0 || (code >= 0xdc00 && code < 0xe000);
  return (folded[code] = isSkipped ? SKIPPED : character.charCodeAt(0));
}

function mix(hash: number, code: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ code, 0x9e3779b1);
}

/** Calls `visit` at each character with the buckets of the runs that end there, or -1. */
function eachGram(text: string, visit: (one: number, two: number, three: number) => void): void {
  const normal = text.normalize("NFC");
  let one = 0;
  let two = 0;
  for (let i = 0, seen = 0; i < normal.length; i++) {
    const unit = normal.charCodeAt(i);
    const code = folded[unit] || fold(unit);
    if (code === SKIPPED) continue;
    const three = seen > 1 && code < FIRST_IDEOGRAPH ? mix(two, code) >>> 16 : -1;
    two = mix(one, code);
    one = mix(0x5bd1e995, code);
    visit(one >>> 16, seen++ > 0 ? two >>> 16 : -1, three);
  }
}

/** A few of the buckets that a note must be in to hold the text. */
export function probesOf(text: string): number[] {
  const ending: number[][] = [];
  eachGram(text, (...buckets) => ending.push(buckets.filter((bucket) => bucket >= 0)));
  // A run says nothing new if the next one starts where it does.
  const longest = ending.filter((buckets, i) => !(ending[i + 1]?.length > buckets.length));
  const all = [...new Set(longest.map((buckets) => buckets.at(-1)!))];
  const count = Math.min(all.length, MOST_PROBES);
  const step = (all.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, i) => all[Math.round(i * step)]);
}

/** The bucket of a metadata field's value. */
export function fieldProbe(key: string, value: string): number {
  const text = `${key}\0${value.toLowerCase()}`;
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash >>> 16;
}

export interface Indexed {
  /** Its place in the segment. */
  place: number;
  text: string;
  meta?: Record<string, string>;
}

let bitmaps: Uint8Array | undefined;

function packBucket(bitmap: Uint8Array, out: Uint8Array, at: number): number {
  let count = 0;
  for (let byte = 0; byte < BITMAP_BYTES && count < BITMAP_BYTES; byte++) {
    for (let bits = bitmap[byte]; bits !== 0; bits &= bits - 1) {
      out[at + ++count] = byte * 8 + 31 - Math.clz32(bits & -bits);
    }
  }
  if (count >= BITMAP_BYTES) out.set(bitmap, at + 1);
  return at + 1 + (out[at] = Math.min(count, BITMAP_BYTES));
}

/** The postings of each shard; empty where it has none. */
export function shardsOf(notes: Indexed[]): Uint8Array[] {
  const all = (bitmaps ??= new Uint8Array(BUCKETS * BITMAP_BYTES));
  const used = new Uint8Array(BUCKETS);
  for (const { place, text, meta } of notes) {
    const add = (bucket: number): void => {
      if (bucket < 0) return;
      used[bucket] = 1;
      all[bucket * BITMAP_BYTES + (place >> 3)] |= 1 << (place & 7);
    };
    eachGram(text, (one, two, three) => (add(one), add(two), add(three)));
    for (const [key, value] of Object.entries(meta ?? {})) add(fieldProbe(key, value));
  }
  const out = new Uint8Array(256 * (2 + BITMAP_BYTES) + 8);
  const shards = Array.from({ length: SHARDS }, (_, shard) => {
    let at = 0;
    for (let bucket = shard * 256; bucket < (shard + 1) * 256; bucket++) {
      if (!used[bucket]) continue;
      out[at] = bucket & 0xff;
      at = packBucket(
        all.subarray(bucket * BITMAP_BYTES, (bucket + 1) * BITMAP_BYTES),
        out,
        at + 1,
      );
    }
    return out.slice(0, at);
  });
  all.fill(0);
  return shards;
}

/** The bitmap of the notes in a bucket, from its shard's postings. */
export function notesIn(postings: Uint8Array, bucket: number): Uint8Array {
  const bitmap = new Uint8Array(BITMAP_BYTES);
  for (let at = 0; at < postings.length; at += 2 + postings[at + 1]) {
    if (postings[at] !== (bucket & 0xff)) continue;
    const entry = postings.subarray(at + 2, at + 2 + postings[at + 1]);
    if (entry.length === BITMAP_BYTES) return entry;
    for (const place of entry) bitmap[place >> 3] |= 1 << (place & 7);
    break;
  }
  return bitmap;
}
