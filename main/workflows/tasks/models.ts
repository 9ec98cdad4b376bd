import { hash } from "node:crypto";
import { writeWhole } from "../../formats/output-file.ts";
import { decodeModel, type ModelCard } from "../../learning/model-file.ts";
import { settingsOf } from "../../recipes/table.ts";
import type { Details } from "../../store/items.ts";
import type { ModelId } from "../../store/records.ts";
import { readModelBytes } from "../model-files.ts";
import type { Host, Target } from "./host.ts";
import { modelBytes, storeBytes } from "./stored.ts";

export interface StoredModel {
  item: number;
  details: Details["model"];
}

export async function storeModel(
  host: Host,
  bytes: Uint8Array,
  card: ModelCard,
): Promise<StoredModel> {
  return {
    item: await storeBytes(host, "model", bytes),
    details: { card, digest: hash("sha256", bytes) },
  };
}

export function importModel({ path }: { path: string }, host: Host): Promise<StoredModel> {
  const bytes = readModelBytes(path);
  const { card } = decodeModel(bytes);
  // Refuses a recipe or setting that this version does not have.
  settingsOf(card.recipe, card.settings);
  return storeModel(host, bytes, card);
}

export async function exportModel(
  { id, path, overwrite }: Target & { id: ModelId },
  host: Host,
): Promise<void> {
  await writeWhole(path, await modelBytes(host, id), { overwrite });
}
