import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { writeNotes } from "../../../main/formats/write.ts";
import type { Note, Span } from "../../../main/text/note.ts";
import { tidySpans } from "../../../main/text/spans.ts";
import { folderWith } from "../files.ts";
import { readAt } from "./reading.ts";

const PIECES = [
  "feber",
  "a",
  " ",
  "  ",
  "\t",
  "\n",
  "\r\n",
  "\r",
  "\f",
  "\u2028",
  "\ufeff",
  "😀",
  "👩‍⚕️",
  "e\u0301",
  "发热",
  "𠮷",
  "<&>",
  "]]>",
  '"',
  "\\n",
  " ... ",
  "%20",
  ";",
];
const optional = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });
const word = fc.constantFrom(
  "X",
  "body part",
  "症状",
  "a:b",
  '<&">',
  "50%20",
  "true",
  "NEG",
  "a=b|c",
);

const details = fc.record(
  {
    qualifiers: fc.dictionary(
      fc.constantFrom(
        "negated",
        "possible",
        "historical",
        "other",
        "side",
        "type",
        "polarity",
        "code",
        "två ord",
      ),
      fc.oneof(fc.boolean(), word),
      { minKeys: 1, noNullPrototype: true },
    ),
    codes: fc.uniqueArray(
      fc.constantFrom("MESH:D1", "C2", "A17.0+", "1+2", "a b;c", "code:3", "-1"),
      { minLength: 1 },
    ),
    confidence: fc.double({ min: 0, max: 1, noNaN: true }),
  },
  { requiredKeys: [], noNullPrototype: true },
);

const note = fc
  .record({
    pieces: fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 14 }),
    marks: optional(
      fc.array(
        fc.tuple(fc.uniqueArray(fc.nat(14), { minLength: 2, maxLength: 6 }), word, details),
        { maxLength: 5 },
      ),
    ),
    meta: optional(
      fc.dictionary(fc.constantFrom("patient", "text", "id", "vård\tenhet"), word, {
        minKeys: 1,
        noNullPrototype: true,
      }),
    ),
  })
  .map(({ pieces, marks, meta }) => {
    const text = `${pieces.join("")}.`;
    const spans = marks?.map(([cuts, category, more]): Span => {
      const at = cuts.toSorted((a, b) => a - b).map((cut) => pieces.slice(0, cut).join("").length);
      const fragments = at.flatMap((start, i) =>
        i % 2 === 0 && i + 1 < at.length ? { start, end: at[i + 1] } : [],
      );
      return { start: at[0], end: fragments.at(-1)!.end, category, fragments, ...more };
    });
    return { text, meta, spans: spans && tidySpans(text, spans) };
  });

const notes = fc
  .array(note, { minLength: 1, maxLength: 3 })
  .map((all) => all.map((each, i) => ({ id: `n${i}`, ...each })));

/** brat has no metadata, and a note without an .ann is plain text. */
const heldByBrat = (all: Note[]) =>
  all.filter((each) => each.spans).map((each) => ({ ...each, meta: undefined }));

/** Spans on one range have no order among themselves. */
const comparable = ({ spans, ...rest }: Note) => ({ ...rest, spans: spans && new Set(spans) });

test.each(["brat", "doccano", "label-studio", "bioc", "bioc-json"])(
  "%s gives back what was exported",
  async (format) => {
    const folder = folderWith();
    const ending = { brat: "", doccano: ".jsonl", bioc: ".xml" }[format] ?? ".json";
    let run = 0;
    await fc.assert(
      fc.asyncProperty(notes, async (all) => {
        const given = format === "brat" ? heldByBrat(all) : all;
        fc.pre(given.length > 0);
        const path = join(folder, run++ + ending);
        await writeNotes(path, given, format);
        const back = await readAt(path);
        expect(back.notes.map(comparable)).toEqual(given.map(comparable));
        expect(
          Object.keys(back.found).filter((code) => !/^(?:no-spans|skipped-files)$/.test(code)),
        ).toEqual([]);
      }),
      { seed: 7, numRuns: 150 },
    );
  },
);
