import { UserError } from "../text/user-error.ts";
import { brackets } from "./brackets.ts";
import { conll } from "./conll.ts";
import { conlleval } from "./conlleval.ts";
import { conllu } from "./conllu.ts";
import type { Format } from "./format.ts";
import { jsonl } from "./jsonl.ts";
import { text } from "./text.ts";

/**
 * The formats of notes, which read.ts and write.ts work through. A file is offered to them in this
 * order, so the narrower of two alike comes first.
 */
export const formats = {
  text,
  jsonl,
  conllu,
  conlleval,
  conll,
  brackets,
} satisfies Record<string, Format>;

export type FormatName = keyof typeof formats;

export const FORMAT_NAMES = Object.keys(formats) as FormatName[];
export const WRITABLE_FORMATS = FORMAT_NAMES.filter((name) => formats[name].write);
export const NOTE_EXTENSIONS = FORMAT_NAMES.flatMap((name) => formats[name].extensions);

export function formatName(given: string, among: FormatName[] = FORMAT_NAMES): FormatName {
  const name = among.find((known) => known === given.toLowerCase());
  if (name) return name;
  const message = `"${given}" is not a format here. Choose one of: ${among.join(", ")}.`;
  throw new UserError("unknown-format", message);
}
