import { constants, inflateSync } from "node:zlib";
import type { ByteFile } from "../byte-file.ts";
import { systemCode } from "../file-errors.ts";
import { formatCount } from "../limits.ts";

/** Of all that is not a picture. PDF.js has no limit of its own. */
const UNPACKED_BYTES = 100_000_000;
const PAGE_PIXELS = 1_000_000;

/** Refuses a bomb, and tells whether any picture is large enough to be a scanned page. */
export function surveyStreams(file: ByteFile, bytes: Buffer): { hasScan: boolean } {
  let room = UNPACKED_BYTES;
  let hasScan = false;
  for (let at = bytes.indexOf("stream"); at >= 0; at = bytes.indexOf("stream", at + 1)) {
    const before = bytes.toString("latin1", Math.max(0, at - 1000), at);
    if (before.endsWith("end")) continue;
    const header = before.slice(before.lastIndexOf("obj") + 1);
    if (/\/Subtype\s*\/Image/.test(header)) {
      const [width, height] = [/\/Width (\d+)/, /\/Height (\d+)/].map((size) =>
        Number(size.exec(header)?.[1]),
      );
      hasScan ||= width * height >= PAGE_PIXELS;
      continue;
    }
    let data = bytes.subarray(at + (bytes[at + 6] === 13 && bytes[at + 7] === 10 ? 8 : 7));
    try {
      // A stream may be packed several times over. The loop ends at what is not packed.
      for (let round = 0; round < 8 && data[0] % 16 === 8; round++) {
        data = inflateSync(data, {
          maxOutputLength: room + 1,
          finishFlush: constants.Z_SYNC_FLUSH,
        });
        room -= data.length;
      }
    } catch (error) {
      if (systemCode(error) === "ERR_BUFFER_TOO_LARGE") room = -1;
    }
    if (room < 0) {
      throw file.error(
        "too-large",
        `A PDF may unpack to ${formatCount(UNPACKED_BYTES)} bytes at most, pictures aside.`,
      );
    }
  }
  return { hasScan };
}
