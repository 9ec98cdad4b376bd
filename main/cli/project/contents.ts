import type { CategoryCount } from "../../api/types.ts";
import type { OutOptions } from "../options.ts";
import { printJson, printTable, tell } from "../output.ts";
import { idOf, TOPICS, type FileKind, type Kind } from "./names.ts";
import { checkNewProject, passphrase, withApi, withProject } from "./session.ts";

export async function create(path: string): Promise<void> {
  checkNewProject(path);
  tell("A lost passphrase is final: nobody can open the project without it.");
  const secret = await passphrase({ confirm: true });
  await withApi(async (api) => {
    await api.call("project.create", { path, passphrase: secret });
  });
  tell(`Created ${path}.`);
}

export function counted(categories: CategoryCount[]): string {
  return categories.map(({ category, count }) => `${count} ${category}`).join(", ") || "none";
}

export function list(project: string, { json }: { json?: boolean }): Promise<void> {
  return withProject(project, async ({ call }) => {
    const all = {
      sources: await call("sources.list", {}),
      layers: await call("layers.list", {}),
      models: (await call("models.list", {})).filter(({ id }) => typeof id === "number"),
      termLists: await call("termLists.list", {}),
      embeddings: await call("embeddings.list", {}),
      trainings: await call("trainings.list", {}),
    };
    if (json) return printJson(all);
    const rows = <Item extends { id: number | string; name: string }>(
      kind: Kind,
      items: Item[],
      describe: (item: Item) => string,
    ): (string | number)[][] => items.map((item) => [kind, item.id, item.name, describe(item)]);
    await printTable([
      ["kind", "number", "name", "holds"],
      ...rows("source", all.sources, ({ notes }) => `${notes} notes`),
      ...rows(
        "layer",
        all.layers,
        (layer) => `${layer.kind}, ${layer.notes} notes, spans: ${counted(layer.categories)}`,
      ),
      ...rows("model", all.models, ({ card }) => `${card.recipe}: ${card.categories.join(", ")}`),
      ...rows("terms", all.termLists, ({ categories }) => counted(categories)),
      ...rows(
        "embeddings",
        all.embeddings,
        ({ tokens, width }) => `${tokens} tokens of width ${width}`,
      ),
      ...rows(
        "training",
        all.trainings,
        (run) => `${run.recipe}, stopped at ${Math.floor(run.fraction * 100)}%`,
      ),
    ]);
  });
}

export function add(
  project: string,
  kind: FileKind,
  path: string,
  { name }: { name?: string },
): Promise<void> {
  return withProject(project, async (api) => {
    const added = await api.call(`${TOPICS[kind]}.import`, { path, name });
    tell(`Added ${kind} "${added.name}".`);
  });
}

export function save(
  project: string,
  kind: FileKind,
  name: string,
  { out, force }: OutOptions,
): Promise<void> {
  tell(
    `${out} will not be encrypted${kind === "terms" ? "" : ", and can hold words of the notes"}.`,
  );
  return withProject(project, async (api) => {
    await api.call(`${TOPICS[kind]}.export`, {
      id: await idOf(api, kind, name),
      path: out,
      overwrite: force,
    });
    tell(`Wrote ${out}.`);
  });
}

export function remove(project: string, kind: Kind, name: string): Promise<void> {
  return withProject(project, async (api) => {
    await api.call(`${TOPICS[kind]}.delete`, { id: await idOf(api, kind, name) });
    tell(`Deleted ${kind} "${name}".`);
  });
}
