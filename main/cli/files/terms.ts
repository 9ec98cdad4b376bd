import { readTaxonomy } from "../../formats/taxonomies/read.ts";
import { writeTerms } from "../../formats/term-list.ts";
import { UserError } from "../../text/user-error.ts";
import { leavingNoDraft } from "../../workflows/drafts.ts";
import type { OutOptions, Renaming } from "../options.ts";
import { printTable, tell } from "../output.ts";

export async function browse(
  paths: string[],
  { under, search, encoding }: { under?: string; search?: string; encoding?: string },
): Promise<void> {
  const taxonomy = await readTaxonomy(paths, { encoding });
  const nodes = search ? taxonomy.search(search) : taxonomy.children(under);
  if (nodes.length === 0) return tell("No node was found.");
  await printTable([
    ["code", "children", "name"],
    ...nodes.map(({ code, children, name }) => [code, children, name]),
  ]);
}

export async function pick(
  paths: string[],
  { node, out, force, encoding }: OutOptions & { node: Renaming[]; encoding?: string },
): Promise<void> {
  const taxonomy = await readTaxonomy(paths, { encoding });
  const picks = node.map(({ from, to }) => ({ code: from, category: to }));
  const empty = picks.find((each) => taxonomy.termsUnder([each]).length === 0);
  if (empty) {
    throw new UserError(
      "no-terms",
      `There are no terms under the code "${empty.code}". Find codes with \`terms browse\`.`,
    );
  }
  const terms = taxonomy.termsUnder(picks);
  await leavingNoDraft(out, () => writeTerms(out, terms, { overwrite: force }));
  tell(`Wrote ${terms.length} terms to ${out}.`);
}
