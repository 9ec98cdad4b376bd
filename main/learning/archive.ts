import { createHash } from "node:crypto";
import { unzipSync, zipSync } from "fflate";
import { UserError } from "../text/user-error.ts";
import { damagedModel, type Parts } from "./parts.ts";

/** One allocation near 2 GB kills an Electron process. */
export const MAX_MODEL_BYTES = 2_000_000_000;
const CHECKSUM = "sha256";

/** The hash of a set of parts, whatever their order or compression. */
export function hashParts(parts: Parts): string {
  const hash = createHash("sha256");
  for (const name of Object.keys(parts).sort()) {
    hash.update(`${name}\0${parts[name].length}\0`).update(parts[name]);
  }
  return hash.digest("hex");
}

/** A zip file of the parts and their checksum. Equal parts give equal bytes. */
export function packParts(parts: Parts, level: 0 | 6 = 0): Uint8Array {
  const checksum = new TextEncoder().encode(hashParts(parts));
  return zipSync({ ...parts, [CHECKSUM]: checksum }, { level, mtime: "2000-01-01T12:00:00" });
}

export function unpackParts(bytes: Uint8Array): Parts {
  let total = 0;
  const filter = ({ originalSize }: { originalSize: number }): boolean => {
    if ((total += originalSize) <= MAX_MODEL_BYTES) return true;
    throw new UserError("model-too-large", "A model can be at most 2 GB.");
  };
  try {
    const { [CHECKSUM]: checksum, ...parts } = unzipSync(bytes, { filter });
    if (new TextDecoder().decode(checksum) !== hashParts(parts)) throw damagedModel();
    return parts;
  } catch (error) {
    throw error instanceof UserError ? error : damagedModel(error);
  }
}
