import { UserError } from "../../text/user-error.ts";
import { tell } from "../output.ts";
import { layerOrNewest } from "./finding.ts";
import { choose } from "./names.ts";
import { withProject } from "./session.ts";

export function qualify(project: string, options: { layer?: string }): Promise<void> {
  return withProject(project, async (api) => {
    const { changed } = await api.call("layers.qualify", {
      layer: await layerOrNewest(api, options.layer),
    });
    tell(`Spans whose qualifiers changed: ${changed}.`);
  });
}

export function rename(project: string, category: string, to: string): Promise<void> {
  return withProject(project, async (api) => {
    const known = (await api.call("categories.list", {})).map(({ name }) => ({ id: name, name }));
    await api.call("categories.rename", { from: choose(known, "category", category).name, to });
    const isMerge = known.some(({ name }) => name === to);
    tell(isMerge ? `Merged "${category}" into "${to}".` : `Renamed "${category}" to "${to}".`);
  });
}

export function erase(
  project: string,
  { patient, note }: { patient?: string; note?: number },
): Promise<void> {
  const of = note ? { note } : patient && { patient };
  if (!of) throw new UserError("bad-option", "Give --patient or --note.");
  return withProject(project, async (api) => {
    const { notes, learners } = await api.call("notes.delete", { of });
    tell(`Notes erased: ${notes}. Backups and exports still hold them.`);
    for (const { kind, name, certain } of learners) {
      tell(
        `The ${kind} "${name}" ${certain ? "was trained on them" : "may have learned from their text"}.`,
      );
    }
  });
}
