import { statSync } from "node:fs";
import type { Api, ModelId } from "../../api/types.ts";
import { UserError } from "../../text/user-error.ts";

/** What the command line calls each kind of thing in a project, and the API's name for them. */
export const TOPICS = {
  source: "sources",
  layer: "layers",
  model: "models",
  terms: "termLists",
  embeddings: "embeddings",
  training: "trainings",
} as const;

export type Kind = keyof typeof TOPICS;
export type FileKind = "model" | "terms" | "embeddings";

/** The item with a name or number; with neither, the only one. */
export function choose<Item extends { id: ModelId; name: string }>(
  items: Item[],
  what: string,
  given?: string,
): Item {
  const found =
    given === undefined
      ? items.length === 1 && items[0]
      : (items.find(({ name }) => name === given) ?? items.find(({ id }) => String(id) === given));
  if (found) return found;
  if (items.length === 0) throw new UserError("not-found", `The project has no ${what}.`);
  const problem =
    given === undefined ? `Name the ${what}` : `The project has no ${what} "${given}"`;
  const names = items.map(({ name }) => `"${name}"`).join(", ");
  throw new UserError("not-found", `${problem}. Choose one of: ${names}.`);
}

/** Bundled models are not in the project, so they are not found here. */
export async function idOf(api: Api, kind: Kind, given?: string): Promise<number> {
  const items: { id: ModelId; name: string }[] = await api.call(`${TOPICS[kind]}.list`, {});
  return Number(
    choose(
      items.filter(({ id }) => typeof id === "number"),
      kind,
      given,
    ).id,
  );
}

export async function optionalId(
  api: Api,
  kind: Kind,
  given?: string,
): Promise<number | undefined> {
  return given === undefined ? undefined : idOf(api, kind, given);
}

/** What has that name in the project, or else a file, which is copied into the project. */
async function foundOrAdded(api: Api, kind: FileKind, given: string): Promise<ModelId> {
  const items: { id: ModelId; name: string }[] = await api.call(`${TOPICS[kind]}.list`, {});
  const stats = statSync(given, { throwIfNoEntry: false });
  const isFile = stats?.isFile() || (kind === "model" && stats?.isDirectory());
  if (!isFile || items.some(({ name }) => name === given)) return choose(items, kind, given).id;
  return (await api.call(`${TOPICS[kind]}.import`, { path: given })).id;
}

export function modelId(api: Api, given: string): Promise<ModelId> {
  return foundOrAdded(api, "model", given);
}

export async function inputId(
  api: Api,
  kind: "terms" | "embeddings",
  given?: string,
): Promise<number | undefined> {
  return given === undefined ? undefined : Number(await foundOrAdded(api, kind, given));
}

/** The layer named; else the one that came with the source; else the only gold layer. */
export async function goldId(api: Api, given?: string, source?: number): Promise<number> {
  if (given !== undefined) return idOf(api, "layer", given);
  const golds = (await api.call("layers.list", {})).filter(({ kind }) => kind === "gold");
  return (golds.find((layer) => source && layer.source === source) ?? choose(golds, "gold layer"))
    .id;
}
