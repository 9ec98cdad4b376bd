import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { z } from "zod";
import { MAX_MODEL_BYTES } from "../../../learning/archive.ts";
import type { UserError } from "../../../text/user-error.ts";
import { A_NEW_COPY, refusal } from "../refusal.ts";

/** XLM-RoBERTa's tokenizer has 17 MB at most. */
const LARGEST_TEXT = 100_000_000;

export function tooLarge(): UserError {
  return refusal("model-too-large", "A model can be at most 2 GB", "a smaller one");
}

/** The files of a model's folder. No path is ever taken from their contents. */
export class Folder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  pathOf(name: string): string {
    return join(this.#path, name);
  }

  /** Only a plain file counts, or a link to one: reading a pipe or a device might never end. */
  has(name: string): boolean {
    return statSync(this.pathOf(name), { throwIfNoEntry: false })?.isFile() ?? false;
  }

  /** The names that match, in the folder and in its `onnx` folder, in order. */
  find(pattern: RegExp): string[] {
    const inner = statSync(this.pathOf("onnx"), { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(this.pathOf("onnx")).map((name) => `onnx/${name}`)
      : [];
    const names = [...readdirSync(this.#path).sort(), ...inner.sort()];
    // macOS leaves a hidden twin beside each file that it copies to a memory stick.
    return names.filter((name) => pattern.test(name) && !/(?:^|\/)\./.test(name) && this.has(name));
  }

  checkSize(names: string[]): void {
    const size = names.reduce((sum, name) => sum + statSync(this.pathOf(name)).size, 0);
    if (size > MAX_MODEL_BYTES) throw tooLarge();
  }

  /** The SHA-256 of the files, end to end. */
  hash(names: string[]): string {
    const hash = createHash("sha256");
    for (const name of names) hash.update(this.bytes(name));
    return hash.digest("hex");
  }

  bytes(name: string): Uint8Array {
    return readFileSync(this.pathOf(name));
  }

  text(name: string): string {
    if (statSync(this.pathOf(name)).size <= LARGEST_TEXT) {
      return new TextDecoder().decode(this.bytes(name));
    }
    throw refusal("model-too-large", `${name} has more than 100 MB`, A_NEW_COPY);
  }

  /** A missing file reads as an empty object. */
  json<T>(name: string, schema: z.ZodType<T>): T {
    const text = this.has(name) ? this.text(name) : "{}";
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      throw refusal("damaged-model", `${name} is not JSON`, A_NEW_COPY);
    }
    const { data, error } = schema.safeParse(value);
    if (!error) return data;
    const cause = `${name} has no valid ${String(error.issues[0].path[0] ?? "content")}`;
    throw refusal("damaged-model", cause, A_NEW_COPY);
  }
}

/** Any form in which transformers saves weights, also those that are refused. */
const WEIGHTS = /\.(?:safetensors|onnx|h5|msgpack|pt|pth|ckpt)$|pytorch_model.*\.bin$/;

export function holdsModel(path: string): boolean {
  return new Folder(path).find(WEIGHTS).length > 0;
}
