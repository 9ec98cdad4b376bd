import type { OutgoingNote, WriteOptions } from "../../formats/format.ts";
import { readNotes, type ReadOptions } from "../../formats/read.ts";
import { encodeNotes, writeNotes } from "../../formats/write.ts";
import type { AnnotatedNote, Note } from "../../text/note.ts";
import type { Stream } from "../../workflows/batches.ts";
import { leavingNoDraft } from "../../workflows/drafts.ts";
import type { OutOptions } from "../options.ts";
import { clearStatus, print, tell } from "../output.ts";
import { tellLostSpans } from "../results.ts";

const PRINTED_CHARACTERS = 1 << 16;

export function read(
  paths: string[],
  { from, encoding, unit, lines, gold, column }: ReadOptions,
): AsyncGenerator<Note> {
  return readNotes(paths, {
    from,
    encoding,
    unit,
    lines,
    gold,
    column,
    warn: ({ message }) => tell(message),
  });
}

/** A text file of passages can be far longer than a note may be, so each line is one. */
export function readUnlabelled(paths: string[], options: ReadOptions): Promise<Note[]> {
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
  { to, out, force, scheme }: Partial<OutOptions> & WriteOptions & { to: string },
): Promise<void> {
  let counts;
  if (out && out !== "-") {
    counts = await leavingNoDraft(out, () =>
      writeNotes(out, notes, to, { scheme, overwrite: force }),
    );
  } else {
    const encoded = encodeNotes(notes, to, { scheme });
    await printAll(encoded.pieces);
    counts = encoded.counts;
  }
  clearStatus();
  if (counts.uncovered > 0)
    tell(`Notes left out, as they lack the labels that ${to} needs: ${counts.uncovered}.`);
  tellLostSpans(counts.lost);
}
