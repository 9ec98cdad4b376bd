import { extname } from "node:path";
import { connect, startProcess, type Remote } from "../../jobs/channel.ts";
import { UserError } from "../../text/user-error.ts";
import { nameOf } from "../../workflows/import.ts";
import type { TaxonomyMethods } from "../../workflows/tasks/taxonomy.ts";
import type { Project } from "../project.ts";
import type { Handlers } from "../session.ts";
import type { TaxonomyInfo } from "../types.ts";
import { createTermList } from "./term-lists.ts";

const ENTRY = new URL(`../../workflows/tasks/taxonomy${extname(import.meta.url)}`, import.meta.url);

type Loaded = { info: TaxonomyInfo; taxonomy: Remote<TaxonomyMethods> }[];

const byProject = new WeakMap<Project, Loaded>();

function loadedIn(project: Project): Loaded {
  if (!byProject.has(project)) byProject.set(project, []);
  return byProject.get(project)!;
}

function taxonomyOf(project: Project, id: number): Remote<TaxonomyMethods> {
  const found = loadedIn(project).find(({ info }) => info.id === id);
  if (found) return found.taxonomy;
  throw new UserError("not-found", "The taxonomy is no longer loaded. Load its file again.");
}

export const taxonomyHandlers: Handlers<"taxonomies"> &
  Pick<Handlers<"termLists">, "termLists.fromTaxonomies"> = {
  "taxonomies.load": ({ paths, encoding }, { project }) =>
    project.job({ kind: "import", name: nameOf(paths) }, async ({ job, signal }) => {
      const child = startProcess(ENTRY);
      const kill = (): void => void child.kill("SIGKILL");
      for (const end of [signal, project.closing]) end.addEventListener("abort", kill);
      const taxonomy = connect<TaxonomyMethods>(child, {});
      try {
        const info = { id: job.id, name: job.name, nodes: await taxonomy.load(paths, encoding) };
        loadedIn(project).push({ info, taxonomy });
        return info;
      } catch (error) {
        kill();
        throw signal.aborted ? signal.reason : error;
      }
    }),
  "taxonomies.list": (_, { project }) => loadedIn(project).map(({ info }) => info),
  "taxonomies.children": ({ id, parent }, { project }) => taxonomyOf(project, id).children(parent),
  "taxonomies.search": ({ id, query, limit }, { project }) =>
    taxonomyOf(project, id).search(query, limit),
  async "termLists.fromTaxonomies"({ name, picks }, { project }) {
    const groups = Map.groupBy(picks, (pick) => pick.taxonomy);
    const lists = await Promise.all(
      Array.from(groups, async ([id, own]) => taxonomyOf(project, id).termsUnder(own)),
    );
    if (lists.every((list) => list.length === 0))
      throw new UserError("no-terms", "There are no terms under those nodes.");
    return createTermList(project, name, lists.flat());
  },
};
