import type { Note } from "../../text/note.ts";
import { SCHEME_NAMES } from "../../text/tag-schemes.ts";
import { UserError } from "../../text/user-error.ts";
import type { InputOptions } from "../input-options.ts";
import type { OutOptions } from "../options.ts";
import { read, write } from "./notes.ts";

/** CoNLL holds only labelled notes, so without any the output would be empty. */
async function* someLabelled(notes: AsyncIterable<Note>): AsyncGenerator<Note> {
  let labelled = false;
  for await (const note of notes) {
    labelled ||= note.spans !== undefined;
    yield note;
  }
  if (labelled) return;
  const message =
    "CoNLL needs notes with labels. Tag these first, or give --from brackets if they hold bracket markup.";
  throw new UserError("no-gold", message);
}

export async function convert(
  inputs: string[],
  options: InputOptions & Partial<OutOptions> & { to: string; scheme?: string },
): Promise<void> {
  const scheme = SCHEME_NAMES.find((name) => name.toLowerCase() === options.scheme?.toLowerCase());
  if (options.scheme && !scheme) {
    throw new UserError("bad-option", `--scheme is one of: ${SCHEME_NAMES.join(", ")}.`);
  }
  const notes = read(inputs, options);
  await write(options.to.toLowerCase() === "conll" ? someLabelled(notes) : notes, {
    ...options,
    scheme,
  });
}
