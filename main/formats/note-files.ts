import { fileError } from "./file-errors.ts";
import { report } from "./findings.ts";
import { extensionOf, inputsAt, type Input } from "./inputs.ts";
import type { ReadOptions } from "./recognition.ts";
import { FORMAT_NAMES, formatName, formats } from "./table.ts";

const OTHER_ENDING = {
  code: "skipped-files",
  cause: "Files left out, as their ending is not that of a format being read",
};

/** The file that this one belongs to, as brat's text does to its annotations. */
function ownerOf(input: Input, names: string[]): Input | undefined {
  const extension = extensionOf(input.name);
  for (const { companion, extensions } of names.map((name) => formats[name])) {
    const owner = companion === extension && input.sibling(extensions[0]);
    if (owner) return owner;
  }
  return undefined;
}

/** The files to read at these paths. In a folder, those with another ending are counted and left. */
export async function* noteFiles(
  paths: readonly string[],
  options: ReadOptions,
): AsyncGenerator<Input> {
  const names = options.from ? [formatName(options.from)] : FORMAT_NAMES;
  const wanted = new Set([...names, "text"].flatMap((name) => formats[name].extensions)).add("");
  const given = new Set(paths);
  for (const path of paths) {
    let found = false;
    for await (const input of inputsAt(path)) {
      const owner = ownerOf(input, names);
      if (input.inFolder && !wanted.has(extensionOf(input.name))) {
        report(input, options, OTHER_ENDING);
        continue;
      }
      found = true;
      if (owner && (input.inFolder || given.has(owner.shown))) continue;
      yield owner && (options.from || options.gold) ? owner : input;
    }
    if (found) continue;
    const endings = [...wanted].filter(Boolean).join(", .");
    throw fileError("no-files", path, `There is no file in it that ends in .${endings}.`);
  }
}
