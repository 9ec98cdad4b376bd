import { unzipSync } from "fflate";
import { z } from "zod";
import { FALLBACKS, PROVIDERS } from "../neural/device.ts";
import { UserError } from "../text/user-error.ts";
import { packParts, unpackParts } from "./archive.ts";
import { jsonPart, readJson, type Parts } from "./parts.ts";

export const MODEL_FORMAT = 1;
export const MODEL_EXTENSION = "cmodel";
const CARD = "card.json";
/** Compressing a transformer's weights takes half a minute, and saves 7%. */
const MOST_COMPRESSED = 100_000_000;

export const deviceSchema = z.object({
  provider: z.enum(PROVIDERS),
  fallback: z.enum(FALLBACKS).optional(),
});

const cardSchema = z.object({
  format: z.literal(MODEL_FORMAT),
  recipe: z.string(),
  categories: z.array(z.string()),
  settings: z.record(z.string(), z.unknown()),
  seed: z.number(),
  device: deviceSchema,
  trainedOn: z.object({
    notes: z.number(),
    spans: z.number(),
    terms: z.number(),
    unlabelled: z.number(),
    /** Unlabelled notes that a teacher tagged. */
    taught: z.number().optional(),
  }),
  /** For a Hugging Face folder, which was trained elsewhere: its type, and its weights' SHA-256. */
  folder: z.object({ type: z.string(), sha256: z.string().regex(/^[\da-f]{64}$/) }).optional(),
  curve: z.array(
    z.object({
      series: z.string().optional(),
      epoch: z.number(),
      training: z.number(),
      validation: z.number().optional(),
    }),
  ),
});

export type ModelCard = z.infer<typeof cardSchema>;

export interface Model {
  card: ModelCard;
  parts: Parts;
  /** The user's choice for this run, never saved: a transformer computes in 8 bits. */
  int8?: true;
}

export function encodeModel({ card, parts }: Model): Uint8Array {
  const size = Object.values(parts).reduce((sum, part) => sum + part.length, 0);
  return packParts({ ...parts, [CARD]: jsonPart(card) }, size > MOST_COMPRESSED ? 0 : 6);
}

/** Unpacks and checks nothing else, so it is for the models that ship with the app. */
export function cardIn(bytes: Uint8Array): ModelCard {
  return readJson(unzipSync(bytes, { filter: ({ name }) => name === CARD }), CARD, cardSchema);
}

export function decodeModel(bytes: Uint8Array): Model {
  const parts = unpackParts(bytes);
  if (readJson(parts, CARD, z.object({ format: z.number() })).format > MODEL_FORMAT) {
    const message = "This model was made by a newer version of Chartmark. Update Chartmark.";
    throw new UserError("newer-model", message);
  }
  const card = readJson(parts, CARD, cardSchema);
  delete parts[CARD];
  return { card, parts };
}
