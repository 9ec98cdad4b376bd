import { z } from "zod";
import { DATE_ORDERS } from "../../formats/dates.ts";
import { CONLL_COLUMNS } from "../../formats/format.ts";
import { SCHEME_NAMES } from "../../text/tag-schemes.ts";
import type * as Done from "../../workflows/results.ts";
import { id, name, paths, returns, selection, target, text } from "./shapes.ts";

const share = z.number().min(0);

export const reading = {
  /** Files, folders and zips. */
  paths,
  /** Read every file as this format, instead of recognising it. */
  format: name.optional(),
  /** Such as `windows-1252` or `gb18030`. UTF-8 unless given. */
  encoding: name.optional(),
  /** Read text files as bracket markup, a note a line. */
  brackets: z.boolean().default(false),
  /** Take each line of a text file as a note. */
  lines: z.boolean().default(false),
  /** What makes a note in a CoNLL file without document marks. */
  conllNote: z.enum(["file", "sentence"]).default("sentence"),
  /** A table's columns, by name or number; "" is none. Those that are not given are proposed. */
  columns: z
    .strictObject({ text: z.array(text).min(1), id: text, patient: text, date: text })
    .partial()
    .optional(),
  /** Whether a table has a header. Its first rows tell, unless this is given. */
  header: z.boolean().optional(),
  sheet: text.optional(),
  /** The order in dates such as 01/02/2024, where no date of the file shows it. */
  dates: z.enum(DATE_ORDERS).optional(),
  /** Which of a file's annotation layers or annotators to read. */
  layers: z.array(text).optional(),
  /** Leave out, whole, each file among several that cannot be read. */
  skipBad: z.boolean().default(false),
  /** Keep annotated notes apart from the project's notes of the same text but another id. */
  separate: z.boolean().default(false),
};

export const exchangeCalls = {
  /** Job. What an import with these options would bring, and what to ask the user first. */
  "sources.inspect": returns<Done.Inspection>()(reading, { paths: "read" }),
  /** Job. All or nothing; notes with spans also make a gold layer of the same name. */
  "sources.import": returns<Done.Imported>()(
    { ...reading, name: name.optional() },
    { paths: "read" },
  ),
  /** Job. With `gold`, CoNLL has the gold's notes, with a gold and a predicted column. */
  "layers.export": returns<Done.Exported>()(
    {
      /** Without one, JSONL has the notes alone. */
      layer: id.optional(),
      /** The notes to write, of those that the layer covers. */
      selection: z.strictObject(selection).default({}),
      /** A name in the table of formats. */
      format: name,
      scheme: z.enum(SCHEME_NAMES).optional(),
      columns: z.array(z.enum(CONLL_COLUMNS)).optional(),
      documentMarks: z.boolean().optional(),
      offsetsOnly: z.boolean().optional(),
      /** Makes `path` a folder of these parts, by patient. */
      split: z.strictObject({ train: z.number().positive(), dev: share, test: share }).optional(),
      seed: z.int().optional(),
      gold: id.optional(),
      includeTrained: z.boolean().default(false),
      ...target,
    },
    { path: "write" },
  ),
};
