import { statSync } from "node:fs";
import { STANDARD_INPUT } from "../../formats/inputs.ts";
import { formatName, formats, WRITABLE_FORMATS } from "../../formats/table.ts";
import type { Note } from "../../text/note.ts";
import { UserError } from "../../text/user-error.ts";
import { leavingNoDraft } from "../../workflows/drafts.ts";
import { exportNotes } from "../../workflows/export.ts";
import type { InputOptions } from "../input-options.ts";
import type { OutOptions } from "../options.ts";
import { writingOf, type OutputOptions } from "../output-options.ts";
import { tell } from "../output.ts";
import { tellWritten } from "../results.ts";
import { read, write } from "./notes.ts";

type Options = InputOptions & OutputOptions & Partial<OutOptions> & { to: string };

/** Most formats hold only labelled notes, so without any the output would be empty. */
async function* someLabelled(notes: AsyncIterable<Note>, to: string): AsyncGenerator<Note> {
  let labelled = !formats[formatName(to, WRITABLE_FORMATS)].needs;
  for await (const note of notes) {
    labelled ||= note.spans !== undefined;
    yield note;
  }
  if (labelled) return;
  const message = `${to} needs notes with labels. Tag these first, or give --from brackets if they hold bracket markup.`;
  throw new UserError("no-gold", message);
}

/** The inputs are read once to deal the notes out, and once more for each part. */
async function convertSplit(inputs: string[], options: Options): Promise<void> {
  const { out, to } = options;
  const isPipe = (path: string): boolean => path === STANDARD_INPUT || statSync(path).isFIFO();
  if (!out || out === "-" || inputs.some(isPipe)) {
    throw new UserError(
      "bad-option",
      "--split reads files, not a pipe, and writes a folder (--out).",
    );
  }
  const { needs } = formats[formatName(to, WRITABLE_FORMATS)];
  let uncovered = 0;
  async function* source(positions?: number[]): AsyncGenerator<Note> {
    let [position, next] = [0, 0];
    const notes = read(inputs, { ...options, keeping: true, quiet: !!positions });
    for await (const note of someLabelled(notes, to)) {
      if (needs && !note.spans) uncovered += Number(!positions);
      else if (!positions || positions[next] === position++) {
        next++;
        yield note;
      }
    }
  }
  const result = await leavingNoDraft(out, () =>
    exportNotes(out, source, to, { ...writingOf(options), overwrite: options.force }),
  );
  tellWritten({ ...result, uncovered });
}

export async function convert(inputs: string[], options: Options): Promise<void> {
  if (options.split) await convertSplit(inputs, options);
  else await write(someLabelled(read(inputs, { ...options, keeping: true }), options.to), options);
  if (options.out && options.out !== "-") tell(`Wrote ${options.out}. It is not encrypted.`);
}
