import { UserError } from "../text/user-error.ts";
import { brackets } from "./brackets.ts";
import { conll } from "./conll.ts";
import { conlleval } from "./conlleval.ts";
import { conllu } from "./conllu.ts";
import type { BinaryFormat, Format } from "./format.ts";
import { jsonl } from "./jsonl.ts";
import { csv, tsv } from "./tables/csv.ts";
import { xlsx } from "./tables/xlsx.ts";
import { text } from "./text.ts";
import { toolFormats } from "./tools/table.ts";

/**
 * The formats of notes, which read.ts and write.ts work through. A file is offered to them in this
 * order, so the narrower of two alike comes first.
 */
export const formats: Record<string, Format | BinaryFormat> = {
  text,
  ...toolFormats,
  jsonl,
  conllu,
  conlleval,
  conll,
  csv,
  tsv,
  xlsx,
  brackets,
};

const names = Object.keys(formats);
export const FORMAT_NAMES = names.filter((name) => formats[name].read);
export const WRITABLE_FORMATS = names.filter(
  (name) => formats[name].write ?? formats[name].writeFolder,
);

export function formatName(given: string, among: string[] = FORMAT_NAMES): string {
  const name = among.find((known) => known === given.toLowerCase());
  if (name) return name;
  const message = `"${given}" is not a format here. Choose one of: ${among.join(", ")}.`;
  throw new UserError("unknown-format", message);
}
