import { cueTable, readCues } from "../../formats/cue-list.ts";
import type { Cue } from "../../terms/cues.ts";
import { qualifierOf } from "../../terms/qualifiers.ts";
import type { Note } from "../../text/note.ts";
import { defaultCues } from "../../workflows/cues.ts";
import type { CueOptions } from "../cue-commands.ts";
import type { InputOptions } from "../input-options.ts";
import type { OutOptions } from "../options.ts";
import { print, tell } from "../output.ts";
import { read, write } from "./notes.ts";

export async function cuesFrom(options: CueOptions): Promise<Cue[]> {
  const given = await Promise.all((options.cues ?? []).map((path) => readCues(path)));
  return [...(options.defaultCues ? defaultCues() : []), ...given.flat()];
}

export async function qualify(
  inputs: string[],
  options: InputOptions & CueOptions & Partial<OutOptions> & { to: string },
): Promise<void> {
  const qualifySpans = qualifierOf(await cuesFrom(options));
  let spans = 0;
  async function* qualified(): AsyncGenerator<Note> {
    for await (const note of read(inputs, options)) {
      spans += note.spans?.length ?? 0;
      yield note.spans ? { ...note, spans: qualifySpans(note.text, note.spans) } : note;
    }
  }
  await write(qualified(), options);
  if (spans === 0)
    tell("These notes have no spans to qualify. `tag` finds spans and qualifies them.");
}

export function printCues(): Promise<void> {
  return print(cueTable(defaultCues()));
}
