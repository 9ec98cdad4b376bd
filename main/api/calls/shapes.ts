import { z } from "zod";
import { DEVICE_CHOICES } from "../../neural/device.ts";
import { QUALIFIERS } from "../../text/qualifier-names.ts";

export type Access = "read" | "write";

export interface Call<Shape extends z.ZodRawShape, Result> {
  args: z.ZodObject<Shape, z.core.$strict>;
  /** The arguments that name files, each a path or a list of paths. */
  paths: Partial<Record<keyof Shape, Access>>;
  /** Only a type. */
  result?: [Result];
}

export function returns<Result>() {
  return <Shape extends z.ZodRawShape>(
    shape: Shape,
    paths: Call<Shape, Result>["paths"] = {},
  ): Call<Shape, Result> => ({ args: z.strictObject(shape), paths });
}

export const id = z.int().positive();
export const name = z.string().trim().min(1).max(200);
/** As it stands in the notes: never trimmed. */
export const text = z.string().max(100_000);
export const path = z.string().min(1).max(4096);
export const paths = z.array(path).min(1);
export const passphrase = z.string().min(1).max(1024);
export const modelId = z.union([id, name]);
export const page = {
  offset: z.int().min(0).default(0),
  limit: z.int().min(1).max(1000).default(100),
};
/** A file is written whole or not at all. One that is there gives `file-exists` unless allowed. */
export const target = { path, overwrite: z.boolean().default(false) };
export const spanFilter = {
  layer: id,
  category: text.optional(),
  qualifier: z.enum(["affirmed", ...QUALIFIERS]).optional(),
};
export const query = z.string().max(1000);
/** As `Selection` in the store's records. */
export const selection = {
  source: id.optional(),
  layer: id.optional(),
  text: query.optional(),
  spans: z.strictObject({ ...spanFilter, mention: text.optional() }).optional(),
  review: z
    .strictObject({ layer: id.optional(), state: z.enum(["done", "started", "open", "any"]) })
    .optional(),
  patient: text.optional(),
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  meta: z.strictObject({ key: text, value: text }).optional(),
};
export const machine = {
  /** Every core unless given, but at most four for tagging. */
  threads: z.int().min(1).max(256).optional(),
  device: z.enum(DEVICE_CHOICES).default("auto"),
};
export const learning = {
  name: name.optional(),
  /** Only those that differ from the defaults are needed. */
  settings: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])).default({}),
  seed: z.int().default(1),
  ...machine,
};
