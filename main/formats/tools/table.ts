import type { BinaryFormat, Format } from "../format.ts";

/** Other tools' formats. A file is offered to them in this order, before our own JSONL. */
export const toolFormats: Record<string, Format | BinaryFormat> = {};
