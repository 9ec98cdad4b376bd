import { writeWhole } from "../../formats/output-file.ts";
import { decodeModel, encodeModel, type Model, type ModelCard } from "../../learning/model-file.ts";
import { damagedModel } from "../../learning/parts.ts";
import { loadTagger } from "../../recipes/load.ts";
import type { Details } from "../../store/items.ts";
import type { ModelId } from "../../store/records.ts";
import { UserError } from "../../text/user-error.ts";
import { isFolder, loadModel, modelHash, readModelBytes } from "../model-files.ts";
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
    details: { card, digest: modelHash(bytes) },
  };
}

/** A right checksum does not show that the parts fit the card, or that this version has its recipe. */
async function checkRuns(model: Model): Promise<void> {
  try {
    const tagger = await loadTagger(model, "cpu");
    await tagger.tag(["A first note."]).finally(() => tagger.close());
  } catch (error) {
    throw error instanceof UserError ? error : damagedModel(error);
  }
}

export async function importModel({ path }: { path: string }, host: Host): Promise<StoredModel> {
  const bytes = isFolder(path) ? encodeModel(loadModel(path)) : readModelBytes(path);
  const model = decodeModel(bytes);
  // One without categories can only be fine-tuned.
  if (!model.card.folder || model.card.categories.length > 0) await checkRuns(model);
  return storeModel(host, bytes, model.card);
}

export async function exportModel(
  { id, path, overwrite }: Target & { id: ModelId },
  host: Host,
): Promise<void> {
  await writeWhole(path, await modelBytes(host, id), { overwrite });
}
