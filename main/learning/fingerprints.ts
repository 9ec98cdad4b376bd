import { hash } from "node:crypto";
import type { Model } from "./model-file.ts";
import { arrayPart, readArray, type Parts } from "./parts.ts";

const PART = "fingerprints";

/** Ignores white space, which CoNLL drops, so a note is known again after export and import. */
export function fingerprint(text: string): bigint {
  return hash("sha256", text.replaceAll(/\s+/g, ""), "buffer").readBigUInt64LE();
}

export function fingerprintParts(texts: string[]): Parts {
  return { [PART]: arrayPart(BigUint64Array.from(new Set(texts.map(fingerprint))).sort()) };
}

/** Tells whether a model learned from a text's labels; undefined if the model does not say. */
export function trainedOn(model: Model): ((text: string) => boolean) | undefined {
  if (!(PART in model.parts)) return undefined;
  const known = new Set(readArray(model.parts, PART, BigUint64Array));
  return (text) => known.size > 0 && known.has(fingerprint(text));
}
