import { readWord2Vec, writeWord2Vec } from "../../formats/word2vec.ts";
import { packParts, unpackParts } from "../../learning/archive.ts";
import { embeddingParts, embeddingsIn, type Embeddings } from "../../learning/embeddings.ts";
import type { Details } from "../../store/items.ts";
import { learnEmbeddings } from "../embeddings.ts";
import type { TrainingPlan } from "../train.ts";
import type { Host, Report, Target } from "./host.ts";
import { storeBytes, storedBytes } from "./stored.ts";
import { sampleNotes } from "./unlabelled.ts";

export interface StoredEmbeddings {
  item: number;
  details: Details["embeddings"];
}

export async function storeEmbeddings(
  host: Host,
  embeddings: Embeddings,
): Promise<StoredEmbeddings> {
  const item = await storeBytes(host, "embeddings", packParts(embeddingParts(embeddings)));
  return { item, details: { tokens: embeddings.tokens.length, width: embeddings.width } };
}

export function unpackEmbeddings(bytes: Uint8Array): Embeddings {
  return embeddingsIn(unpackParts(bytes))!;
}

export async function storedEmbeddings(host: Host, id: number): Promise<Embeddings> {
  return unpackEmbeddings(await storedBytes(host, "embeddings", id));
}

export async function trainEmbeddings(
  { source, ...plan }: Omit<TrainingPlan, "recipe"> & { source?: number },
  host: Host,
  report: Report,
): Promise<StoredEmbeddings> {
  report({ stage: "reading" });
  const notes = await sampleNotes(
    host,
    await (source ? host.noteIds({ source }) : host.unlabelledIds()),
  );
  return storeEmbeddings(host, await learnEmbeddings(notes, plan, report));
}

export async function importEmbeddings(
  { path }: { path: string },
  host: Host,
): Promise<StoredEmbeddings> {
  return storeEmbeddings(host, await readWord2Vec(path));
}

export async function exportEmbeddings(
  { id, path, overwrite }: Target & { id: number },
  host: Host,
): Promise<void> {
  await writeWord2Vec(path, await storedEmbeddings(host, id), { overwrite });
}
