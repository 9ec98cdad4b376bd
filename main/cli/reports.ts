import { extname } from "node:path";
import { writeWhole } from "../formats/output-file.ts";
import { REPORT_FORMATS } from "../report/report-files.ts";
import { namesOf, reportOf } from "../report/report.ts";
import { WITHHELD_WORDS } from "../report/words.ts";
import type { Evaluation } from "../scoring/evaluation.ts";
import { UserError } from "../text/user-error.ts";
import { checkWritable, isSameFile, leavingNoDraft } from "../workflows/drafts.ts";
import type { ScoringOptions } from "./options.ts";
import { tell } from "./output.ts";

function formatOf(path: string): keyof typeof REPORT_FORMATS {
  const format = extname(path).slice(1).toLowerCase();
  if (Object.hasOwn(REPORT_FORMATS, format)) return format as keyof typeof REPORT_FORMATS;
  throw new UserError("bad-option", "A report's name must end in .html, .csv or .json.");
}

/** Fails before the work, rather than after it. A report never replaces what it is made from. */
export async function checkReports(
  { report = [], force }: ScoringOptions,
  inputs: string[],
): Promise<void> {
  for (const path of report) {
    formatOf(path);
    if (inputs.some((input) => isSameFile(path, input))) {
      throw new UserError("bad-option", `${path} is an input, so it cannot be the report.`);
    }
    await checkWritable(path, force);
  }
}

export async function writeReports(evaluation: Evaluation, options: ScoringOptions): Promise<void> {
  const { report: paths = [], rename = [], force } = options;
  if (paths.length === 0) return;
  const known = namesOf(evaluation);
  // A mistyped name must not let the real one leave.
  const unknown = rename.find(({ from }) =>
    known.every((it) => from !== it.shown && from !== it.original),
  );
  if (unknown)
    throw new UserError(
      "bad-option",
      `The report has no name "${unknown.from}" to rename, so it was not written.`,
    );
  const names = known.map((name) => {
    const given = rename.find(({ from }) => from === name.shown || from === name.original);
    return { ...name, shown: given?.to ?? name.shown };
  });
  const report = reportOf(evaluation, names, new Date());
  for (const path of paths) {
    const content = Buffer.from(REPORT_FORMATS[formatOf(path)](report));
    await leavingNoDraft(path, () => writeWhole(path, content, { overwrite: force }));
  }
  tell(
    `Wrote ${paths.join(", ")}. Besides counts, only these names are there; --rename changes one:`,
  );
  for (const { kind, original, shown } of names) {
    tell(`  ${kind} "${shown}"${shown === original ? "" : `, for "${original}"`}`);
  }
  const withheld = evaluation.breakdown?.shareable;
  if (typeof withheld === "string") tell(WITHHELD_WORDS[withheld]);
}
