import { basename } from "node:path";
import type { Concept } from "../../terms/taxonomy.ts";
import { fileError } from "../file-errors.ts";
import { withTextFile, type DecodeOptions } from "../text-file.ts";

// SNOMED CT Release File Specification, section 4.2.
const FILE_NAME = /^x?sct2_(Concept|Description|Relationship)_.*(Snapshot|Full|Delta).*\.txt$/;
const IS_A = "116680003";
const FULLY_SPECIFIED_NAME = "900000000000003001";
const SEMANTIC_TAG = / \([^()]+\)$/;

interface Component<T> {
  /** How many columns a row has. */
  columns: number;
  /** Rows without this are not even split, which saves two million splits in a release. */
  holding?: string;
  /** What to keep of a row; nothing for a kind of row that is of no use. */
  pick: (row: string[]) => T | undefined;
}

interface Description {
  concept: string;
  english: boolean;
  fullySpecified: boolean;
  term: string;
}

const CONCEPT: Component<string> = { columns: 5, pick: (row) => row[0] };
const DESCRIPTION: Component<Description> = {
  columns: 9,
  pick: (row) => ({
    concept: row[4],
    english: row[5] === "en",
    fullySpecified: row[6] === FULLY_SPECIFIED_NAME,
    term: row[7],
  }),
};
const RELATIONSHIP: Component<[child: string, parent: string]> = {
  columns: 10,
  holding: IS_A,
  pick: (row) => (row[7] === IS_A ? [row[4], row[5]] : undefined),
};

export function isSnomedFile(path: string): boolean {
  return FILE_NAME.test(basename(path));
}

/** The rows that are active in their latest version. An extension may retire its base's rows. */
async function activeRows<T>(
  paths: string[],
  { columns, holding = "", pick }: Component<T>,
  options: DecodeOptions,
): Promise<T[]> {
  const places = new Map<string, number>();
  const times: number[] = [];
  const values: (T | undefined)[] = [];
  for (const path of paths) {
    await withTextFile(path, options, async (file) => {
      for await (const { first, lines } of file.lines()) {
        lines.forEach((line, i) => {
          if (!line.includes(holding) || line.trim() === "" || line.startsWith("id\t")) return;
          const row = line.split("\t");
          if (row.length < columns) {
            throw file.error(
              "bad-file",
              `A row of this RF2 file has ${columns} columns.`,
              first + i,
            );
          }
          const value = pick(row);
          if (value === undefined) return;
          // A row that is not yet released has no date.
          const time = Number(row[1]) || 99_999_999;
          let place = places.get(row[0]);
          if (place === undefined) places.set(row[0], (place = times.length));
          else if (times[place] > time) return;
          times[place] = time;
          values[place] = row[2] === "1" ? value : undefined;
        });
      }
    });
  }
  return values.filter((value) => value !== undefined);
}

/** In a national edition, a concept that is translated has its translated terms alone. */
function namesOf(all: Description[]): Pick<Concept, "name" | "terms"> {
  const translated = all.filter(({ english }) => !english);
  const own = translated.length > 0 ? translated : all;
  const terms = own.map(({ term, fullySpecified }) =>
    fullySpecified ? term.replace(SEMANTIC_TAG, "") : term,
  );
  return { name: (own.find((each) => each.fullySpecified) ?? own[0])?.term ?? "", terms };
}

/** The concepts, descriptions and inferred "is a" relationships of one or more RF2 releases. */
export async function readSnomed(paths: string[], options: DecodeOptions): Promise<Concept[]> {
  const filesOf = (kind: string): string[] => {
    const found = paths.filter((path) => basename(path).includes(`sct2_${kind}_`));
    // A release holds its snapshot a second time, with all its history, in the Full files.
    const current = found.filter((path) => {
      const snapshot = basename(path).replace("Full", "Snapshot");
      return snapshot === basename(path) || !found.some((other) => basename(other) === snapshot);
    });
    if (current.length > 0) return current;
    const cause = `The SNOMED CT release lacks its sct2_${kind} file. Choose its whole folder.`;
    throw fileError("bad-file", paths[0], cause);
  };
  const [concepts, descriptions, relationships] = ["Concept", "Description", "Relationship"].map(
    filesOf,
  );
  const codes = await activeRows(concepts, CONCEPT, options);
  const names = Map.groupBy(
    await activeRows(descriptions, DESCRIPTION, options),
    (row) => row.concept,
  );
  const parents = Map.groupBy(
    await activeRows(relationships, RELATIONSHIP, options),
    ([child]) => child,
  );
  return codes.map((code) => ({
    code,
    ...namesOf(names.get(code) ?? []),
    parents: parents.get(code)?.map(([, parent]) => parent) ?? [],
  }));
}
