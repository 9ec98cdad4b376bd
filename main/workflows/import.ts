import { Findings } from "../formats/findings.ts";
import { inputAt, STANDARD_INPUT, withoutExtension } from "../formats/inputs.ts";
import { inspect, readNotes, type ReadOptions } from "../formats/read.ts";
import type { Note } from "../text/note.ts";
import type { LeftOut } from "./results.ts";
import { rivalGuard } from "./rival-spans.ts";

const MOST_BAD_FILES = 100;

export interface Reading extends Pick<
  ReadOptions,
  "encoding" | "lines" | "columns" | "header" | "sheet" | "layers" | "dates"
> {
  paths: string[];
  format?: string;
  brackets: boolean;
  conllNote: "file" | "sentence";
  skipBad?: boolean;
  separate?: boolean;
}

export function nameOf(paths: string[]): string {
  const name = withoutExtension(inputAt(paths[0]).name);
  return paths.length === 1 ? name : `${name} +${paths.length - 1}`;
}

/** Among files that look like markup, one that does not is a plain note, with its parentheses. */
async function markedUp(paths: string[], options: ReadOptions): Promise<boolean[]> {
  const seen = await Array.fromAsync(paths, (path) =>
    // Standard input can be read only once, and a bad file is met again when it is read.
    path === STANDARD_INPUT ? undefined : inspect(path, options).catch(() => undefined),
  );
  const someSeem = seen.some((each) => each?.seemsBracketed);
  return seen.map((each) =>
    someSeem ? !!each?.seemsBracketed : (each?.format ?? "text") === "text",
  );
}

/** The notes that an import brings, and what it has left out so far. */
export function startReading(
  { paths, format, brackets, conllNote, skipBad, separate, ...others }: Reading,
  listeners: ReadOptions = {},
): { notes: AsyncGenerator<Note>; leftOut: () => LeftOut } {
  const findings = new Findings();
  const badFiles: LeftOut["badFiles"] = { count: 0, first: [] };
  const onBadFile: ReadOptions["onBadFile"] = ({ code, message }) => {
    if (badFiles.count++ < MOST_BAD_FILES) badFiles.first.push({ code, message });
  };
  /** The file being read, if it is one of several. */
  let file: string | undefined;
  const options: ReadOptions = {
    ...others,
    ...listeners,
    from: format,
    // A sentence is the reader's own default where there are no document marks, and only there.
    unit: conllNote === "file" ? "file" : undefined,
    keeping: true,
    findsKeys: true,
    findings,
    onFile(seen, input) {
      file = input.inFolder || paths.length > 1 ? input.shown : undefined;
      listeners.onFile?.(seen, input);
    },
    onBadFile: skipBad ? onBadFile : undefined,
  };
  async function* notes(): AsyncGenerator<Note> {
    const gold = brackets ? await markedUp(paths, { from: format, encoding: others.encoding }) : [];
    const guard = rivalGuard(separate);
    for (const isGold of [true, false]) {
      const some = paths.filter((_path, i) => isGold === (gold[i] ?? false));
      for await (const note of readNotes(some, { ...options, gold: isGold })) {
        yield file ? guard(note, file) : note;
      }
    }
  }
  return { notes: notes(), leftOut: () => ({ findings: findings.list(), badFiles }) };
}
