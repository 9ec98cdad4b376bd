import { parse } from "node:path";
import { setImmediate } from "node:timers/promises";
import { listItems, publishItem } from "../../store/items.ts";
import {
  addTerms,
  editTermList,
  readTerms,
  termListOf,
  TERMS_A_WRITE,
} from "../../store/term-lists.ts";
import type { Term } from "../../text/note.ts";
import type { Project, Steps } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { TermList } from "../types.ts";

export async function importTermsStep(
  { db, run }: Steps,
  file: { path: string; encoding?: string },
  name: string,
): Promise<TermList> {
  return termListOf(db, publishItem(db, "termList", await run("importTerms", file), name, {}));
}

export function createTermList(project: Project, name: string, terms: Term[]): Promise<TermList> {
  return project.job(
    { kind: "import", name, changes: ["termLists"] },
    async ({ db, begin, signal }) => {
      const list = begin("termList");
      for (let at = 0; at < terms.length; at += TERMS_A_WRITE) {
        addTerms(db, list, terms.slice(at, at + TERMS_A_WRITE));
        await setImmediate();
        signal.throwIfAborted();
      }
      return termListOf(db, publishItem(db, "termList", list, name, {}));
    },
  );
}

export const termListHandlers: Omit<Handlers<"termLists">, "termLists.fromTaxonomies"> = {
  "termLists.list": (_, { db }) => listItems(db, "termList").map((item) => termListOf(db, item)),
  "termLists.create": ({ name, terms }, { project }) => createTermList(project, name, terms),
  "termLists.import": ({ path, encoding, name = parse(path).name }, { project }) =>
    project.job({ kind: "import", name, changes: ["termLists"] }, (steps) =>
      importTermsStep(steps, { path, encoding }, name),
    ),
  "termLists.read": (query, { db }) => readTerms(db, query),
  "termLists.edit"(edit, { db, project }) {
    const list = editTermList(db, edit);
    project.changed("termLists");
    return list;
  },
  "termLists.export": (request, { project }) =>
    project.exportJob(request.path, ({ run }) => run("exportTerms", request)),
  "termLists.delete": ({ id }, { project }) => project.delete("termList", id, "termLists"),
};
