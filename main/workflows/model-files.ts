import { hash } from "node:crypto";
import { createReadStream, readFileSync, statSync } from "node:fs";
import { text } from "node:stream/consumers";
import { readWord2Vec } from "../formats/word2vec.ts";
import { MAX_MODEL_BYTES } from "../learning/archive.ts";
import { embeddingsIn, type Embeddings } from "../learning/embeddings.ts";
import { decodeModel, type Model } from "../learning/model-file.ts";
import { inInt8 } from "../recipes/open.ts";
import { holdsModel } from "../recipes/transformer/folder/files.ts";
import { readFolder } from "../recipes/transformer/folder/read.ts";
import { UserError } from "../text/user-error.ts";
import { bundledModels } from "./bundled.ts";

const WEIGHTS_ALONE = /(?:\.safetensors|\.onnx|pytorch_model\.bin|config\.json)$/;

export function readModelBytes(path: string): Uint8Array {
  const stats = statSync(path);
  if (WEIGHTS_ALONE.test(path)) {
    const message = `${path} is only part of a Hugging Face model. Give the folder that holds it.`;
    throw new UserError("not-a-file", message);
  }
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

/** A model to run, and what a report says of it. */
interface Runnable {
  model: Model;
  made: { hash: string; int8?: boolean };
}

function runnable(saved: Model, hash: string, int8?: boolean): Runnable {
  const model = int8 ? inInt8(saved) : saved;
  return { model, made: { hash, ...(model.int8 && { int8: true }) } };
}

/** A folder's sender has no model file, so its hash is that of its weights. */
export function runnableIn(bytes: Uint8Array, int8?: boolean): Runnable {
  const model = decodeModel(bytes);
  return runnable(model, model.card.folder?.sha256 ?? modelHash(bytes), int8);
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** A folder of notes may happen to have a bundled model's name. */
function isGivenFolder(pathOrName: string): boolean {
  return isFolder(pathOrName) && (!bundledModels().has(pathOrName) || holdsModel(pathOrName));
}

function modelPath(pathOrName: string): string {
  return isFile(pathOrName) ? pathOrName : bundledModelPath(pathOrName);
}

/** A model file, a Hugging Face folder, or else a bundled model by its name. */
export function loadModel(pathOrName: string): Model {
  if (isGivenFolder(pathOrName)) return readFolder(pathOrName);
  return decodeModel(readModelBytes(modelPath(pathOrName)));
}

export function loadRunnable(pathOrName: string, int8?: boolean): Runnable {
  if (!isGivenFolder(pathOrName)) return runnableIn(readModelBytes(modelPath(pathOrName)), int8);
  const model = readFolder(pathOrName);
  return runnable(model, model.card.folder!.sha256, int8);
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
