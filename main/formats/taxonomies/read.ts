import { linkByPrefix } from "../../terms/code-prefixes.ts";
import { Taxonomy, type Concept } from "../../terms/taxonomy.ts";
import { fileError } from "../file-errors.ts";
import { inputsAt } from "../inputs.ts";
import { withTextFile, type DecodeOptions } from "../text-file.ts";
import { readCodeTable } from "./code-table.ts";
import { isMeshDescriptors, isMeshTrees, readMeshDescriptors, readMeshTrees } from "./mesh.ts";
import { isSnomedFile, readSnomed } from "./snomed.ts";

const TABLE_IN_FOLDER = /(?:^|\/)(?!readme|licen[cs]e)[^/]*\.(?:txt|tsv|csv|json|bin)$/i;

async function conceptsIn(files: string[], options: DecodeOptions): Promise<Concept[]> {
  const linked: Concept[][] = [];
  // ICD's chapters, blocks and codes may come as a file each, so they are linked together.
  const unlinked: Concept[][] = [];
  for (const path of files) {
    await withTextFile(path, options, async (file) => {
      if (isMeshDescriptors(file)) linked.push(await readMeshDescriptors(file));
      else if (isMeshTrees(file)) linked.push(await readMeshTrees(file));
      else {
        const { concepts, hasParents } = await readCodeTable(file);
        (hasParents ? linked : unlinked).push(concepts);
      }
    });
  }
  return [...linked.flat(), ...linkByPrefix(unlinked.flat())];
}

/** One taxonomy from the files and folders given. */
export async function readTaxonomy(
  paths: readonly string[],
  options: DecodeOptions = {},
): Promise<Taxonomy> {
  const files: string[] = [];
  for (const given of paths) {
    for await (const { path = given, name, inFolder } of inputsAt(given)) {
      if (!inFolder || TABLE_IN_FOLDER.test(name)) files.push(path);
    }
  }
  const snomed = files.filter(isSnomedFile);
  const concepts = await (snomed.length > 0
    ? readSnomed(snomed, options)
    : conceptsIn(files, options));
  if (concepts.length === 0) throw fileError("bad-file", paths.join(", "), "No concept was found.");
  return new Taxonomy(concepts);
}
