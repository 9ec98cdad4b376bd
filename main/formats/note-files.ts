import { UserError } from "../text/user-error.ts";
import { ByteFile } from "./byte-file.ts";
import { fileError } from "./file-errors.ts";
import { report } from "./findings.ts";
import { byName, CLUTTER, extensionOf, inputsAt, type Input } from "./inputs.ts";
import { LIMITS } from "./limits.ts";
import type { ReadOptions } from "./recognition.ts";
import { FORMAT_NAMES, formatName, formats } from "./table.ts";
import { isZip, Zip } from "./zip.ts";

const OTHER_ENDING = {
  code: "skipped-files",
  cause: "Files left out, as their ending is not that of a format being read",
};

/** What brat and MedTator keep beside a corpus. */
const TOOL_SETTINGS = /\.(?:conf|dtd|ya?ml)$/;

/** A file of notes, which is open until the next is asked for. */
export interface NoteFile {
  input: Input;
  /** Or why it could not be opened. */
  bytes: ByteFile | UserError;
  /** Whether it is one of several. */
  among: boolean;
}

/** The file that this one belongs to, as brat's text does to its annotations. */
function ownerOf(input: Input, names: string[]): Input | undefined {
  const extension = extensionOf(input.name);
  for (const { companion, extensions } of names.map((name) => formats[name])) {
    const owner = companion === extension && input.sibling(extensions[0]);
    if (owner) return owner;
  }
  return undefined;
}

/** Word and Excel files are zips too. */
function isArchive(file: ByteFile): boolean {
  const extension = extensionOf(file.input.name);
  if (extension === "zip") return true;
  const isDocument = Object.values(formats).some(
    (each) => each.binary && isZip(file) && each.recognises?.(file),
  );
  return isZip(file) && extension === "" && !isDocument;
}

/** They get the names that they would have in the folder that was packed. */
function* entriesOf(zip: Zip, { name, inFolder }: Input): Generator<Input> {
  const names = zip.names().filter((each) => !each.split("/").some((part) => CLUTTER.test(part)));
  const top = /^[^/]*\//.exec(names[0] ?? "")?.[0] ?? "";
  const cut = names.every((each) => each.startsWith(top)) ? top.length : 0;
  const rename = (own: string): string => (inFolder ? `${name}/` : "") + own.slice(cut);
  for (const each of names.sort(byName)) yield zip.entry(each, rename)!;
}

function asUserError(error: unknown): UserError {
  if (error instanceof UserError) return error;
  throw error;
}

/** The files to read at these paths. In a folder or zip, those with other endings are left. */
export async function* noteFiles(
  paths: readonly string[],
  options: ReadOptions,
): AsyncGenerator<NoteFile> {
  const names = options.from ? [formatName(options.from)] : FORMAT_NAMES;
  const endings = new Set([...names, "text"].flatMap((name) => formats[name].extensions));
  const wanted = new Set([...endings, "zip", ""]);
  const given = new Set(paths);

  async function* filesOf(input: Input, depth: number): AsyncGenerator<NoteFile> {
    const among = input.inFolder || paths.length > 1;
    const bytes = await ByteFile.open(input).catch(asUserError);
    if (bytes instanceof UserError) return yield { input, bytes, among };
    let zip;
    try {
      if (!isArchive(bytes)) return yield { input, bytes, among };
      const tooDeep = `Zips may lie within each other ${LIMITS.archiveNesting} deep at most.`;
      zip =
        depth < LIMITS.archiveNesting
          ? await Zip.open(bytes).catch(asUserError)
          : bytes.error("too-large", tooDeep);
      if (zip instanceof UserError) yield { input, bytes: zip, among };
      else yield* filesAmong(entriesOf(zip, bytes.input), input, depth + 1);
    } finally {
      if (zip instanceof Zip) zip.close();
      await bytes.close();
    }
  }

  async function* filesAmong(
    inputs: AsyncIterable<Input> | Iterable<Input>,
    holder: Pick<Input, "shown" | "inFolder">,
    depth: number,
  ): AsyncGenerator<NoteFile> {
    let found = false;
    for await (const input of inputs) {
      if (input.inFolder && !wanted.has(extensionOf(input.name))) {
        if (!TOOL_SETTINGS.test(input.name)) report(input, options, OTHER_ENDING);
        continue;
      }
      found = true;
      const owner = options.lines ? undefined : ownerOf(input, names);
      if (owner && (input.inFolder || given.has(owner.shown))) continue;
      yield* filesOf(
        owner && (options.from || options.gold || options.keeping) ? owner : input,
        depth,
      );
    }
    if (found || holder.inFolder) return;
    const cause = `There is no file in it that ends in .${[...endings].join(", .")}.`;
    throw fileError("no-files", holder.shown, cause);
  }

  for (const path of paths) yield* filesAmong(inputsAt(path), { shown: path, inFolder: false }, 0);
}
