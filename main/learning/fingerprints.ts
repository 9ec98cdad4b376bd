import { hash } from "node:crypto";
import type { Model } from "./model-file.ts";
import { arrayPart, readArray, type Parts } from "./parts.ts";

const PART = "fingerprints";
const MENTIONS = "mention-fingerprints";

/** Ignores white space, which CoNLL drops, so a note is known again after export and import. */
export function fingerprint(text: string): bigint {
  return hash("sha256", text.replaceAll(/\s+/g, ""), "buffer").readBigUInt64LE();
}

/**
 * Of the labelled notes' texts, and of the mentions and terms that were learned from. A model
 * inherits those of its `forebears`: what its base or its teacher learned, it may know too.
 */
export function fingerprintParts(
  texts: string[],
  mentions: string[],
  forebears: Model[] = [],
): Parts {
  const sortedPart = (name: string, own: Iterable<string>): Uint8Array => {
    const inherited = forebears.flatMap(({ parts }) =>
      name in parts ? [...readArray(parts, name, BigUint64Array)] : [],
    );
    const all = new Set([...Array.from(own, fingerprint), ...inherited]);
    return arrayPart(BigUint64Array.from(all).sort());
  };
  const folded = new Set(mentions.map((mention) => mention.toLowerCase()));
  return { [PART]: sortedPart(PART, texts), [MENTIONS]: sortedPart(MENTIONS, folded) };
}

/** Tells whether a model learned from a text's labels; undefined if the model does not say. */
export function trainedOn(model: Model): ((text: string) => boolean) | undefined {
  if (!(PART in model.parts)) return undefined;
  const known = new Set(readArray(model.parts, PART, BigUint64Array));
  return (text) => known.size > 0 && known.has(fingerprint(text));
}

/** Tells whether training had a mention, in any letter case; undefined if the model does not say. */
export function seenInTraining(model: Model): ((mention: string) => boolean) | undefined {
  if (!(MENTIONS in model.parts)) return undefined;
  const known = new Set(readArray(model.parts, MENTIONS, BigUint64Array));
  // Mentions repeat, and hashing them would take as long as all the rest of scoring.
  const answers = new Map<string, boolean>();
  return (mention) => {
    if (!answers.has(mention)) answers.set(mention, known.has(fingerprint(mention.toLowerCase())));
    return answers.get(mention)!;
  };
}
