import type { Concept } from "../../terms/taxonomy.ts";
import type { TextFile } from "../text-file.ts";

const TREE_LINE = /^(.+);([A-Z]\d\d(?:\.\d+)*)$/;
const FIELD = /^(MH|MN|ENTRY|PRINT ENTRY) = ([^|]+)/;

/** The top of the tree, which the files leave out. */
const BRANCHES: Record<string, string> = {
  A: "Anatomy",
  B: "Organisms",
  C: "Diseases",
  D: "Chemicals and Drugs",
  E: "Analytical, Diagnostic and Therapeutic Techniques, and Equipment",
  F: "Psychiatry and Psychology",
  G: "Phenomena and Processes",
  H: "Disciplines and Occupations",
  I: "Anthropology, Education, Sociology, and Social Phenomena",
  J: "Technology, Industry, and Agriculture",
  K: "Humanities",
  L: "Information Science",
  M: "Named Groups",
  N: "Health Care",
  V: "Publication Characteristics",
  Z: "Geographicals",
};

/** MeSH files "Abdomen, Acute" under its noun; a note says "acute abdomen". */
function withNaturalOrder(term: string): string[] {
  const parts = term.split(", ");
  return parts.length === 2 ? [term, `${parts[1]} ${parts[0]}`] : [term];
}

function conceptAt(code: string, name: string, entries: string[] = []): Concept {
  const parent = code.includes(".") ? code.slice(0, code.lastIndexOf(".")) : code[0];
  return { code, name, terms: [name, ...entries].flatMap(withNaturalOrder), parents: [parent] };
}

function withBranches(concepts: Concept[]): Concept[] {
  const letters = new Set(concepts.map(({ code }) => code[0]));
  const branch = (code: string): Concept => ({
    code,
    name: BRANCHES[code] ?? "",
    terms: [],
    parents: [],
  });
  return [...Array.from(letters, branch), ...concepts];
}

export function isMeshTrees(file: TextFile): boolean {
  const lines = file.headLines().filter((line) => line.trim() !== "");
  return lines.filter((line) => TREE_LINE.test(line.trim())).length > 0.9 * lines.length;
}

/** mtrees files: "Body Regions;A01". */
export async function readMeshTrees(file: TextFile): Promise<Concept[]> {
  const concepts: Concept[] = [];
  for await (const { first, lines } of file.lines()) {
    lines.forEach((line, i) => {
      if (line.trim() === "") return;
      const match = TREE_LINE.exec(line.trim());
      if (!match)
        throw file.error(
          "bad-file",
          "Expected a heading, a semicolon and a tree number.",
          first + i,
        );
      concepts.push(conceptAt(match[2], match[1].trim()));
    });
  }
  return withBranches(concepts);
}

export function isMeshDescriptors(file: TextFile): boolean {
  return file.head.trimStart().startsWith("*NEWRECORD");
}

/** ASCII descriptor files: a heading with its entry terms, at each of its tree numbers. */
export async function readMeshDescriptors(file: TextFile): Promise<Concept[]> {
  const records: { name: string; codes: string[]; entries: string[] }[] = [];
  for await (const { lines } of file.lines()) {
    for (const line of lines) {
      if (line.includes("*NEWRECORD")) records.push({ name: "", codes: [], entries: [] });
      const [, field, value] = FIELD.exec(line) ?? [];
      const record = records.at(-1);
      if (!record || !value?.trim()) continue;
      if (field === "MH") record.name = value.trim();
      else record[field === "MN" ? "codes" : "entries"].push(value.trim());
    }
  }
  return withBranches(
    records.flatMap(({ name, codes, entries }) =>
      codes.map((code) => conceptAt(code, name, entries)),
    ),
  );
}
