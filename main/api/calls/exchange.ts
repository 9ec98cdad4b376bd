import { z } from "zod";
import type * as Done from "../../workflows/results.ts";
import { id, name, paths, returns, target } from "./shapes.ts";

export const reading = {
  /** Files and folders. */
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
      layer: id,
      format: z.enum(["conll", "jsonl"]),
      gold: id.optional(),
      includeTrained: z.boolean().default(false),
      ...target,
    },
    { path: "write" },
  ),
};
