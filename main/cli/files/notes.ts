import type { OutgoingNote } from "../../formats/format.ts";
import { readNotes, type ReadOptions } from "../../formats/read.ts";
import { formatName, formats, WRITABLE_FORMATS } from "../../formats/table.ts";
import { encodeNotes, writeNotes } from "../../formats/write.ts";
import type { AnnotatedNote, Note } from "../../text/note.ts";
import { UserError } from "../../text/user-error.ts";
import type { Stream } from "../../workflows/batches.ts";
import { leavingNoDraft } from "../../workflows/drafts.ts";
import { written } from "../../workflows/export.ts";
import { readingOf, type InputOptions } from "../input-options.ts";
import type { OutOptions } from "../options.ts";
import { writingOf, type OutputOptions } from "../output-options.ts";
import { clearStatus, print, tell } from "../output.ts";
import { tellWritten } from "../results.ts";

const PRINTED_CHARACTERS = 1 << 16;

type Options = InputOptions &
  Pick<ReadOptions, "gold" | "column" | "keeping"> & { quiet?: boolean };

export function read(paths: string[], options: Options): AsyncGenerator<Note> {
  const { from, unit, gold, column, keeping, skipBad, quiet } = options;
  const say = quiet ? () => {} : tell;
  return readNotes(paths, {
    ...readingOf(options),
    from,
    unit,
    gold,
    column,
    keeping,
    warn: ({ message }) => say(message),
    onBadFile: skipBad ? ({ message }) => say(`Left out ${message}`) : undefined,
  });
}

/** A text file of passages can be far longer than a note may be, so each line is one. */
export function readUnlabelled(paths: string[], options: Options): Promise<Note[]> {
  return Array.fromAsync(read(paths, { ...options, lines: true }), ({ id, text, meta }) => ({
    id,
    text,
    meta,
  }));
}

export function isAnnotated(note: Note): note is AnnotatedNote {
  return note.spans !== undefined;
}

async function printAll(pieces: AsyncIterable<string | Uint8Array>): Promise<void> {
  let waiting = "";
  const flush = (): Promise<void> => {
    const text = waiting;
    waiting = "";
    if (process.stdout.isTTY) clearStatus();
    return print(text);
  };
  try {
    for await (const piece of pieces)
      if ((waiting += String(piece)).length >= PRINTED_CHARACTERS) await flush();
  } finally {
    if (waiting) await flush();
  }
}

/** Writes notes to `--out`, or else to standard output. */
export async function write(
  notes: Stream<OutgoingNote>,
  options: Partial<OutOptions> & OutputOptions & { to: string },
): Promise<void> {
  const { to, out, force } = options;
  let counts;
  if (out && out !== "-") {
    counts = await leavingNoDraft(out, () =>
      writeNotes(out, notes, to, { ...writingOf(options), overwrite: force }),
    );
  } else if (formats[formatName(to, WRITABLE_FORMATS)].binary) {
    throw new UserError("bad-option", `${to} is not text. Name a file with --out.`);
  } else {
    const encoded = encodeNotes(notes, to, writingOf(options));
    await printAll(encoded.pieces);
    counts = encoded.counts;
  }
  clearStatus();
  tellWritten(written(counts));
}
