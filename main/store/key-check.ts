import { createHmac, pbkdf2Sync } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";

export const PAGE_BYTES = 4096;
const SALT_BYTES = 16;
const MAC_BYTES = 64;

/**
 * SQLite reports a damaged first page just as it does a wrong key. A key that authenticates the
 * second page tells them apart. The layout is SQLCipher 4's.
 */
export function fitsSecondPage(path: string, passphrase: Buffer): boolean {
  const pages = Buffer.alloc(2 * PAGE_BYTES);
  const file = openSync(path, "r");
  try {
    readSync(file, pages);
  } finally {
    closeSync(file);
  }
  const salt = pages.subarray(0, SALT_BYTES);
  const key = pbkdf2Sync(passphrase, salt, 256_000, 32, "sha512");
  const macSalt = salt.map((byte) => byte ^ 0x3a);
  return createHmac("sha512", pbkdf2Sync(key, macSalt, 2, 32, "sha512"))
    .update(pages.subarray(PAGE_BYTES, -MAC_BYTES))
    .update(Uint8Array.of(2, 0, 0, 0))
    .digest()
    .equals(pages.subarray(-MAC_BYTES));
}
