import { hash } from "node:crypto";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import { readWord2Vec } from "../formats/word2vec.ts";
import { MAX_MODEL_BYTES } from "../learning/archive.ts";
import { embeddingsIn, type Embeddings } from "../learning/embeddings.ts";
import { decodeModel, type Model } from "../learning/model-file.ts";
import { UserError } from "../text/user-error.ts";
import { bundledModels } from "./bundled.ts";

export function readModelBytes(path: string): Uint8Array {
  const stats = statSync(path);
  if (!stats.isFile()) throw new UserError("not-a-file", `${path} is not a model file.`);
  if (stats.size > MAX_MODEL_BYTES)
    throw new UserError("model-too-large", "A model can be at most 2 GB.");
  return readFileSync(path);
}

export function bundledModelPath(name: string): string {
  const bundled = bundledModels();
  const path = bundled.get(name);
  if (path) return path;
  const known = bundled.size > 0 ? ` The bundled ones are: ${[...bundled.keys()].join(", ")}.` : "";
  throw new UserError("not-found", `There is no model "${name}".${known}`);
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}

/** What `sha256sum` gives for a model's file, so that its sender can check a report. */
export function modelHash(bytes: Uint8Array): string {
  return hash("sha256", bytes);
}

/** A model file, or else a bundled model by its name. */
export function loadModelBytes(pathOrName: string): Uint8Array {
  return readModelBytes(isFile(pathOrName) ? pathOrName : bundledModelPath(pathOrName));
}

export function loadModel(pathOrName: string): Model {
  return decodeModel(loadModelBytes(pathOrName));
}

/** A model file is a zip file, whatever its name. */
async function isModel(path: string): Promise<boolean> {
  if (!isFile(path)) return bundledModels().has(path);
  return (await text(createReadStream(path, { end: 3 }))) === "PK\u0003\u0004";
}

/** Word2vec text, or the embeddings that a model holds. */
export async function loadEmbeddings(pathOrName: string): Promise<Embeddings> {
  if (!(await isModel(pathOrName))) return readWord2Vec(pathOrName);
  const embeddings = embeddingsIn(loadModel(pathOrName).parts);
  if (embeddings) return embeddings;
  throw new UserError(
    "no-embeddings",
    `${pathOrName} holds no embeddings. A dnn model trained with unlabelled notes does.`,
  );
}
