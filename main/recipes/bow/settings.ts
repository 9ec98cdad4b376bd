import { z } from "zod";

/** The defaults are those of Almgren et al. 2016, section 4.5, where they give one. */
export const bowSettings = z.strictObject({
  internalWeight: z
    .number()
    .min(0)
    .max(1000)
    .default(20)
    .describe("Weight of a phrase's own words"),
  window: z.int().min(0).max(100).default(5).describe("Context words on each side, weighted 1/k"),
  minIdf: z.number().min(0).default(4).describe("Least mean IDF of a noun phrase's words"),
  minSimilarity: z
    .number()
    .min(0)
    .max(1)
    .default(0.005)
    .describe("Least cosine similarity to the nearest category"),
  minMargin: z
    .number()
    .min(0)
    .max(1)
    .default(0.7)
    .describe("Least lead of the nearest category over the next, as a share of its similarity"),
});

export type BowSettings = z.infer<typeof bowSettings>;
