import type { Duplicates, Inspection, LeftOut } from "../../api/types.ts";
import { describeFinding } from "../../formats/findings.ts";
import { UserError } from "../../text/user-error.ts";
import { plain, print } from "../output.ts";
import { counted } from "./contents.ts";

const DUPLICATES: Record<keyof Duplicates, string> = {
  repeated: "Notes that come twice, and are kept once",
  copies: "Notes with the text of an earlier one, kept under their own id",
  known: "Notes that the project already has",
  attached: "Notes whose spans go to the project's note of the same text (--separate)",
  knownText: "Notes with the text of one in the project, kept under their own id",
};

export function duplicateLines(counts: Partial<Duplicates>): string[] {
  return (Object.keys(DUPLICATES) as (keyof Duplicates)[])
    .filter((kind) => counts[kind])
    .map((kind) => `${DUPLICATES[kind]}: ${counts[kind]}.`);
}

export function leftOutLines({ findings, badFiles: { count, first } }: LeftOut): string[] {
  const bad = count > 0 ? [`Bad files left out (--skip-bad): ${count}.`] : [];
  return [...findings.map(describeFinding), ...bad, ...first.map(({ message }) => message)];
}

function choiceLines({ table, sheets, layers }: Inspection): string[] {
  const lines = [];
  if (sheets.length > 1) lines.push(`Sheets: ${sheets.join(", ")}.`);
  if (table) {
    const { text, id = "none", patient = "none", date = "none" } = table.columns;
    lines.push(`Columns: ${table.names.join(", ")}.`);
    lines.push(`Text: ${text.join(", ")}. Id: ${id}. Patient: ${patient}. Date: ${date}.`);
  }
  const each = layers.map(
    ({ name, spans, chosen }) => `${name} ${spans}${chosen ? "" : " (not read)"}`,
  );
  return each.length > 0 ? [...lines, `Layers: ${each.join(", ")}.`] : lines;
}

export async function printPreview(found: Inspection): Promise<void> {
  const { files, formats, notes, patients, categories, preview, problem } = found;
  const lines = choiceLines(found);
  if (!problem) {
    lines.unshift(
      `Notes: ${notes}. Patients: ${patients}. Files: ${files} (${formats.join(", ")}).`,
    );
    if (categories.length > 0) lines.push(`Spans: ${counted(categories)}.`);
    lines.push(...duplicateLines(found.duplicates), ...leftOutLines(found));
    for (const { id, text, meta = {}, spans = [] } of preview) {
      lines.push("", [id, ...Object.values(meta)].join("  "), `  ${text}`);
      lines.push(
        ...spans.map(({ start, end, category }) => `    ${category}: ${text.slice(start, end)}`),
      );
    }
  }
  await print(lines.map((line) => `${plain(line)}\n`).join(""));
  if (problem) throw new UserError(problem.code, problem.message);
}
